apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast, annotations: { storageclass.kubernetes.io/is-default-class: 'true' } }
provisioner: disk.example.com
parameters:
  zone: # expect: warning refused-on-second-apply
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  volumeName: '' # expect: warning refused-on-second-apply
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  storageClassName: null # expect: warning refused-on-second-apply
