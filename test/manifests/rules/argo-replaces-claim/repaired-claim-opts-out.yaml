apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: notes, namespace: argocd }
spec:
  destination: { name: in-cluster, namespace: web }
  syncPolicy:
    syncOptions: [Replace=true]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  namespace: web
  annotations:
    argocd.argoproj.io/sync-options: Replace=false
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
