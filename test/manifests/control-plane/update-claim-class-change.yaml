# note: storageClassName is immutable.
# outcome: fails
# stage: update
# message: |
#   The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
#   @@ -10,7 +10,7 @@
#      }
#     },
#     "VolumeName": "pvc-39a8209d-01e9-492c-a8ba-e03cfb709f38",
#   - "StorageClassName": "fast",
#   + "StorageClassName": "slow",
#     "VolumeMode": "Filesystem",
#     "DataSource": null,
#     "DataSourceRef": null,
# objects: [PersistentVolumeClaim/data]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: slow
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: slow
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
