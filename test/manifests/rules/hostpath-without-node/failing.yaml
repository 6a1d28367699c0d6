apiVersion: v1
kind: PersistentVolume
metadata: { name: notes }
spec:
  storageClassName: static
  accessModes: [ReadWriteOnce]
  capacity: { storage: 10Gi }
  hostPath: { path: /srv/notes } # expect: warning hostpath-without-node
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: static
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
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
          image: registry.example.com/notes:1.0
          volumeMounts:
            - { name: data, mountPath: /data }
      volumes:
        - name: data
          persistentVolumeClaim: { claimName: data }
