# kvlint: after.yaml --base before.yaml
apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  strategy: { type: Recreate } # expect: warning strategy-switch-refused
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
