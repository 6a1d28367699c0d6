apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 0 } } # expect: error invalid-size
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10gi } } # expect: error invalid-size
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
  volumes:
    - { name: data, emptyDir: { sizeLimit: -1Gi } } # expect: error invalid-size
