# note: LimitRange bounds are inclusive.
# outcome: healthy
apiVersion: v1
kind: Namespace
metadata:
  name: team
---
apiVersion: v1
kind: LimitRange
metadata:
  name: storage
  namespace: team
spec:
  limits:
    - type: PersistentVolumeClaim
      min:
        storage: 1Gi
      max:
        storage: 10Gi
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: team
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10240Mi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: logs
  namespace: team
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1Gi
