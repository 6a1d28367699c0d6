apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: pd.csi.storage.gke.io
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: ${CLASS}
  capacity: { storage: 10Gi }
  accessModes: [ReadOnlyMany]
  nfs: { server: filer.example.com, path: /atlas }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadOnlyMany]
  resources: { requests: { storage: 10Gi } }
