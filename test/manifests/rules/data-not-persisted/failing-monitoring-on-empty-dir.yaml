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
          image: prom/prometheus:v3.0.0
          volumeMounts:
            - { name: data, mountPath: /prometheus }
      volumes:
        - name: data
          emptyDir: {} # expect: warning data-not-persisted
