# note: A claim with a null class gets the default, but applying the same file again is refused.
# outcome: fails
# stage: update
# message: |
#   The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
#   @@ -10,7 +10,7 @@
#      }
#     },
#     "VolumeName": "pvc-f0a34cb8-c4cc-4f78-ac5f-ddbef04c438c",
#   - "StorageClassName": "fast",
#   + "StorageClassName": null,
#     "VolumeMode": "Filesystem",
#     "DataSource": null,
#     "DataSourceRef": null,
# objects: [PersistentVolumeClaim/data]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
  annotations:
    storageclass.kubernetes.io/is-default-class: 'true'
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: null
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
