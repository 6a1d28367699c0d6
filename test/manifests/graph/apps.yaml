apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: gp3 }
provisioner: ebs.csi.aws.com
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: notes
  namespace: web
spec:
  storageClassName: gp3
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: notes
  namespace: web
spec:
  replicas: 3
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
          persistentVolumeClaim: { claimName: notes }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: ledger }
spec:
  storageClassName: static
  accessModes: [ReadWriteOnce]
  capacity: { storage: 10Gi }
  local: { path: /var/mnt/ledger }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - { key: kubernetes.io/hostname, operator: In, values: [worker-1] }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: ledger
  namespace: shop
spec:
  storageClassName: static
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger
  namespace: shop
spec:
  strategy: { type: Recreate }
  selector: { matchLabels: { app: ledger } }
  template:
    metadata: { labels: { app: ledger } }
    spec:
      containers:
        - name: main
          image: registry.example.com/notes:1.0
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: exports, mountPath: /exports }
      volumes:
        - name: data
          persistentVolumeClaim: { claimName: ledger }
        - name: exports
          persistentVolumeClaim: { claimName: exports }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: exports
  namespace: shop
spec:
  storageClassName: shared
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
