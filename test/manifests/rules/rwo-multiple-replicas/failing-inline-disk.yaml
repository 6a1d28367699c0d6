apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  replicas: 2 # expect: error rwo-multiple-replicas
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers: [{ name: app, image: example/app }]
      volumes:
        - { name: data, gcePersistentDisk: { pdName: data } }
