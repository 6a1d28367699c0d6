# note: attachRequired is immutable.
# outcome: fails
# stage: update
# message: 'The CSIDriver "disk.csi.example.com" is invalid: spec.attachedRequired: Invalid value: false: field is immutable'
# objects: [CSIDriver/disk.csi.example.com]
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: disk.csi.example.com
spec:
  attachRequired: false
