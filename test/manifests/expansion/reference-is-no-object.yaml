# kvlint: . --complete
apiVersion: autoscaling.example.com/v1
kind: VolumeScaler
metadata: { name: grower, namespace: apps }
spec:
  targetRef: { apiVersion: v1, kind: PersistentVolumeClaim, name: other }
---
apiVersion: v1
kind: Pod
metadata: { name: reader, namespace: apps }
spec:
  containers: [{ name: app, image: example/app }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: uploads } } # expect: error claim-missing
