apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: notes, namespace: argocd }
spec:
  destination: { name: in-cluster, namespace: web }
  syncPolicy:
    automated: { prune: true }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers:
        - name: main
          image: registry.example.com/notes:1.0
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata:
        name: data
        labels: { app.kubernetes.io/instance: notes } # expect: warning tracking-label-in-claim-template
      spec:
        storageClassName: disk
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
