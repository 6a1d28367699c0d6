# kvlint: . --kubernetes-version 1.22
apiVersion: storage.k8s.io/v1beta1 # expect: error kind-not-served
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
