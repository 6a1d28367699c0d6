# note: volumeName is immutable once set.
# outcome: fails
# stage: update
# message: |
#   The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
#   @@ -9,7 +9,7 @@
#       "storage": "10Gi"
#      }
#     },
#   - "VolumeName": "vol-a",
#   + "VolumeName": "vol-b",
#     "StorageClassName": "manual",
#     "VolumeMode": "Filesystem",
#     "DataSource": null,
# objects: [PersistentVolumeClaim/data]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol-a
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/vol-a
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol-b
spec:
  storageClassName: manual
  capacity:
    storage: 20Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/vol-b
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
  volumeName: vol-b
