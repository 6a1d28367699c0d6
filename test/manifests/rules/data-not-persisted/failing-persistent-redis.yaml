apiVersion: apps/v1
kind: Deployment
metadata: { name: notes }
spec:
  strategy: { type: Recreate }
  selector: { matchLabels: { app: notes } }
  template:
    metadata: { labels: { app: notes } }
    spec:
      containers:
        - name: main
          image: redis:7.4 # expect: warning data-not-persisted
          args: [--appendonly, "yes"]
