apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  strategy: { rollingUpdate: { maxSurge: 0, maxUnavailable: 0% } } # expect: error invalid-update-strategy
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: app }
spec:
  updateStrategy: { rollingUpdate: { maxSurge: 1 } } # expect: error invalid-update-strategy
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: app }
spec:
  updateStrategy: { type: OnDelete, rollingUpdate: { partition: 1 } } # expect: error invalid-update-strategy
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
