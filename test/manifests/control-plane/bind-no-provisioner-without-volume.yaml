# note: A no-provisioner class has no volume to offer.
# outcome: fails
# stage: binding
# message: "no volume plugin matched name: kubernetes.io/no-provisioner"
# objects: [PersistentVolumeClaim/data, StorageClass/local]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: local
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: Immediate
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: local
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
