# note: Three replicas need three volumes, and there are two.
# outcome: fails
# stage: binding
# message: storageclass.storage.k8s.io "manual" not found
# objects: [StatefulSet/db, PersistentVolume/vol-0, PersistentVolume/vol-1]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol-0
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/vol-0
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol-1
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  nfs:
    server: nfs.example.com
    path: /exports/vol-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: db
  replicas: 3
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
            - name: data
              mountPath: /data
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        storageClassName: manual
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
