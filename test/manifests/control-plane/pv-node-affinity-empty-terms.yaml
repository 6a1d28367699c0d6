# note: nodeAffinity needs at least one node selector term.
# outcome: fails
# stage: admission
# message: 'The PersistentVolume "vol" is invalid: spec.nodeAffinity.required.nodeSelectorTerms: Required value: must have at least one node selector term'
# objects: [PersistentVolume/vol]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
spec:
  storageClassName: local
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  local:
    path: /mnt/disks/vol
  nodeAffinity:
    required:
      nodeSelectorTerms: []
