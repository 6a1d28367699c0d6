apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: disk }
provisioner: rancher.io/local-path
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: prometheus }
spec:
  selector: { matchLabels: { app: prometheus } }
  template:
    metadata: { labels: { app: prometheus } }
    spec:
      containers:
        - name: main
          image: prom/prometheus:v3.5.0
          args: [--storage.tsdb.no-lockfile]
          volumeMounts:
            - { name: data, mountPath: /prometheus }
      volumes:
        - name: data
          persistentVolumeClaim: { claimName: data }
