apiVersion: v1
kind: PersistentVolume
metadata: { name: films }
spec:
  capacity: { storage: 4Ti }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /films }
