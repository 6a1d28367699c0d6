# kvlint: . --complete --namespace web
apiVersion: v1
kind: PersistentVolume
metadata: { name: small }
spec:
  storageClassName: manual
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce, ReadWriteMany]
  nfs: { server: nas.example.com, path: /small }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: large }
spec:
  storageClassName: manual
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /large }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data } # expect: warning binding-depends-on-order
spec:
  storageClassName: manual
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec:
  storageClassName: manual
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
