# kvlint: . --kubernetes-version 1.21
apiVersion: storage.k8s.io/v1beta1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
