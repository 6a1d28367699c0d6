apiVersion: storage.k8s.io/v1beta1 # expect: warning kind-not-served
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
