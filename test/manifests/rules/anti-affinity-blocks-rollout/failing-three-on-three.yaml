# kvlint: . --complete --namespace web
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: { kubernetes.io/hostname: a }
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: { kubernetes.io/hostname: b }
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: { kubernetes.io/hostname: c }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec: # expect: error anti-affinity-blocks-rollout
  replicas: 3
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: { matchLabels: { app: app } }
      containers: [{ name: app, image: example/app }]
