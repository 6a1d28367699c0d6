apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: filestore.csi.storage.gke.io
volumeBindingMode: WaitForFirstConsumer
parameters:
  multishare: 'true'
  instance-storageclass-label: shares
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
