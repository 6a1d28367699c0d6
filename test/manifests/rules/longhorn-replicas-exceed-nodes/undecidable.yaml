apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { numberOfReplicas: "3" }
