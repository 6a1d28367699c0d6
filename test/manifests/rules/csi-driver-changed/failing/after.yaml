# kvlint: after.yaml --base before.yaml
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: disk.example.com }
spec:
  attachRequired: false # expect: error csi-driver-changed
