apiVersion: apps/v1
kind: Deployment
metadata: { name: demo-db }
spec:
  strategy: { type: Recreate }
  selector: { matchLabels: { app: demo-db } }
  template:
    metadata: { labels: { app: demo-db } }
    spec:
      containers:
        - name: main
          image: mysql:8.4
