# kvlint: after.yaml --base before.yaml --kubernetes-version 1.28
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: disk.example.com }
spec:
  fsGroupPolicy: File # expect: error csi-driver-changed
