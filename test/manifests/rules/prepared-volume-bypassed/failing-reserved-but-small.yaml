# kvlint: . --complete --namespace web
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  storageClassName: fast
  capacity: { storage: 5Gi }
  accessModes: [ReadWriteOnce]
  nfs: { server: nas.example.com, path: /disk }
  claimRef: { name: data, namespace: web }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } } # expect: warning prepared-volume-bypassed
