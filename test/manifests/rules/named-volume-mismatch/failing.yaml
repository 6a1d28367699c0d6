apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
  annotations: { storageclass.kubernetes.io/is-default-class: "true" }
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /disk }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec: # expect: error named-volume-mismatch
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
  volumeName: disk
