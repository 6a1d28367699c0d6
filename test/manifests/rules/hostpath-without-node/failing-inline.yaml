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
          image: mongo:7.0
          volumeMounts:
            - { name: data, mountPath: /data/db }
      volumes:
        - name: data
          hostPath: { path: /srv/notes } # expect: warning hostpath-without-node
