# note: The volume source is immutable.
# outcome: fails
# stage: update
# message: |
#   The PersistentVolume "vol" is invalid: spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation
#   @@ -4,7 +4,7 @@
#     "HostPath": null,
#     "Glusterfs": null,
#     "NFS": {
#   -  "Server": "nfs.example.com",
#   +  "Server": "nfs2.example.com",
#      "Path": "/exports/data",
#      "ReadOnly": false
#     },
# objects: [PersistentVolume/vol]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs2.example.com
    path: /exports/data
