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
          image: postgres:16
          command: [sh, -c, "psql -U postgres -f /report.sql; sleep 1d"]
