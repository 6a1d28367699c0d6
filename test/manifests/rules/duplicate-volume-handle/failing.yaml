apiVersion: v1
kind: PersistentVolume
metadata: { name: films }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  csi:
    driver: nfs.csi.k8s.io
    volumeHandle: nas
    volumeAttributes: { server: 192.0.2.40, share: /films }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: series }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  csi:
    driver: nfs.csi.k8s.io
    volumeHandle: nas # expect: warning duplicate-volume-handle
    volumeAttributes: { server: 192.0.2.40, share: /series }
