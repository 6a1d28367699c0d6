apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
allowVolumeExpansion: ${EXPAND}
parameters: { zone: { zone } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  replicas: $REPLICAS
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
