# note: A claim is attached even if no container mounts it, so replicas steered to different nodes conflict.
# outcome: may-fail
# stage: attach
# message: Multi-Attach error for volume "pvc-2e1925ae-5526-4540-93f1-66c861b8acc6" Volume is already used by pod(s) app-55f8b47db8-pshxt
# objects: [Deployment/app, PersistentVolumeClaim/data]
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    kubernetes.io/hostname: node-a
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    kubernetes.io/hostname: node-b
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app
spec:
  replicas: 2
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: app
  template:
    metadata:
      labels:
        app: app
    spec:
      containers:
        - name: app
          image: nginx:1.27
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: data
