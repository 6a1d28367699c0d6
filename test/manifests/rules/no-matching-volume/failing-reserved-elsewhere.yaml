# kvlint: . --complete --namespace web
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  storageClassName: manual
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /disk }
  claimRef: { name: data, namespace: other }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data } # expect: error no-matching-volume
spec:
  storageClassName: manual
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
