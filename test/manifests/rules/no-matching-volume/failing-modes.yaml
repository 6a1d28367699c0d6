# kvlint: . --complete --namespace web
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  storageClassName: manual
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteMany]
  nfs: { server: nas.example.com, path: /disk }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: manual
  accessModes: [ReadWriteOnce] # expect: error no-matching-volume
  resources: { requests: { storage: 10Gi } }
