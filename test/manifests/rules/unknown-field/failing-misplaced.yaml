apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      securityContext: { fsGroup: 1000 } # expect: error unknown-field
      volumes: [{ name: data, emptyDir: {} }] # expect: error unknown-field
      volumeMounts:
        - { name: data, mountPath: /data }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates: # expect: error unknown-field
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
spec: { provisioner: disk.example.com } # expect: error unknown-field
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec:
  accessModes: [ReadWriteOnce]
  storage: 1Gi # expect: error unknown-field
