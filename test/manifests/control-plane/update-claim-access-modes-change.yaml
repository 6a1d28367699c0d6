# note: The access modes of a claim are immutable.
# outcome: fails
# stage: update
# message: |
#   The PersistentVolumeClaim "data" is invalid: spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims
#   @@ -1,6 +1,6 @@
#    {
#     "AccessModes": [
#   -  "ReadWriteOnce"
#   +  "ReadWriteMany"
#     ],
#     "Selector": null,
#     "Resources": {
# objects: [PersistentVolumeClaim/data]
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
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteMany
  resources:
    requests:
      storage: 10Gi
