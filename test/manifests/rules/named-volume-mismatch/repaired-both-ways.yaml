# kvlint: . --complete --namespace web
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  storageClassName: manual
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /disk }
  claimRef: { name: data, namespace: web }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: other
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
  volumeName: disk
