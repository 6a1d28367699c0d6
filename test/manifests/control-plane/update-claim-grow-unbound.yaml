# note: A claim that is not bound yet cannot grow.
# outcome: fails
# stage: update
# message: |
#   The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
#   @@ -6,7 +6,7 @@
#     "Resources": {
#      "Limits": null,
#      "Requests": {
#   -   "storage": "10Gi"
#   +   "storage": "20Gi"
#      }
#     },
#     "VolumeName": "",
# objects: [PersistentVolumeClaim/data]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 20Gi
