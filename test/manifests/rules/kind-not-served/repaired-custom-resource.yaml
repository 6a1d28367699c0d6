apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
---
apiVersion: apps.kruise.io/v1beta1
kind: StatefulSet
metadata: { name: db }
spec: { replicas: many }
