apiVersion: v1
kind: Secret
metadata: { name: login, namespace: reports }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: share }
provisioner: smb.csi.k8s.io
reclaimPolicy: Retain
volumeBindingMode: Immediate
parameters:
  source: //192.0.2.40/share
  csi.storage.k8s.io/node-stage-secret-name: login
  csi.storage.k8s.io/node-stage-secret-namespace: default # expect: warning mount-secret-in-wrong-namespace
