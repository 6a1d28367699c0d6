# kvlint: . --verbose
apiVersion: apps/v1
kind: Deployment
metadata: { name: metrics }
spec:
  selector: { matchLabels: { app: metrics } }
  template:
    metadata: { labels: { app: metrics } }
    spec:
      containers:
        - name: main
          image: prom/prometheus:v3.0.0 # expect: info data-not-persisted
