apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: ReadWriteOnce # expect: error wrong-type
  resources: { requests: { storage: 1Gi } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
allowVolumeExpansion: "true" # expect: error wrong-type
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: "y", mountPath: /y }
  volumes:
    - { name: y, emptyDir: {} } # expect: error wrong-type
