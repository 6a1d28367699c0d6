# kvlint: after.yaml --base before.yaml
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
parameters: { type: hdd }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: faster }
provisioner: disk.example.com
parameters: { type: ssd }
