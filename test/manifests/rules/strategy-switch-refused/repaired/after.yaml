# kvlint: after.yaml --base before.yaml
apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 100% } }
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
