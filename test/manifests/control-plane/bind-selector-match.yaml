# note: The volume may have more labels than the selector.
# outcome: healthy
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
  labels:
    tier: gold
    site: a
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/vol
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: manual
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
  selector:
    matchLabels:
      tier: gold
