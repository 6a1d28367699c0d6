apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  strategy:
    type: Recreate
    rollingUpdate: { maxSurge: 1 } # expect: error invalid-update-strategy
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
