apiVersion: v1
kind: Service
metadata: { name: nfs, namespace: storage }
spec:
  clusterIP: 10.96.0.40
  ports: [{ port: 2049 }]
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  nfs: { server: nfs.storage.svc.cluster.local, path: / } # expect: warning nfs-server-is-service
