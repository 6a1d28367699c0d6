# kvlint: after.yaml --base before.yaml
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast, annotations: { kustomize.toolkit.fluxcd.io/force: enabled } }
provisioner: disk.example.com
parameters: { type: ssd }
