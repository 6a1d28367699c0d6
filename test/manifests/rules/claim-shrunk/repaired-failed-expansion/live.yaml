apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
allowVolumeExpansion: true
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: pvc-0a1b2c3d }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  storageClassName: fast
  csi: { driver: disk.example.com, volumeHandle: a }
  claimRef: { name: data, namespace: default }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, namespace: default }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 20Gi } }
  storageClassName: fast
  volumeName: pvc-0a1b2c3d
  volumeMode: Filesystem
status: { phase: Bound, capacity: { storage: 10Gi } }
