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
          image: quay.io/minio/minio:RELEASE.2025-04-22T22-12-26Z
          args: [server, /data]
          volumeMounts:
            - { name: data, mountPath: /data }
      volumes:
        - name: data
          emptyDir: {} # expect: warning data-not-persisted
