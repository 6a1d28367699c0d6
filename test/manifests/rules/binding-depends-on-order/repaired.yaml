apiVersion: v1
kind: PersistentVolume
metadata: { name: first }
spec:
  storageClassName: manual
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /first }
  claimRef: { name: data, namespace: web }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: second }
spec:
  storageClassName: manual
  capacity: { storage: 20Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /second }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec:
  storageClassName: manual
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: manual
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
  volumeName: first
