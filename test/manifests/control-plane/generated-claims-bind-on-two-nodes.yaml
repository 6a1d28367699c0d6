# note: A claim and a claim template of one pod divide two local volumes, which lie on different nodes.
# outcome: fails
# stage: scheduling
# message: "0/2 nodes are available: 2 node(s) didn't match PersistentVolume's node affinity. no new claims to deallocate, preemption: 0/2 nodes are available: 2 Preemption is not helpful for scheduling."
# objects: [StatefulSet/web, PersistentVolumeClaim/logs-web-0, PersistentVolumeClaim/app-data]
# generated: true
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
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-2
  labels:
    set: set-2
spec:
  storageClassName: local
  capacity:
    storage: 10G
  accessModes:
    - ReadWriteOnce
  local:
    path: /mnt/pv-2
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
                - node-b
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pv-4
  labels:
    set: set-2
spec:
  storageClassName: local
  capacity:
    storage: 10G
  accessModes:
    - ReadWriteOnce
  local:
    path: /mnt/pv-4
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - key: kubernetes.io/hostname
              operator: In
              values:
                - node-a
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: app-data
spec:
  storageClassName: local
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10G
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  serviceName: web
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: app
          image: example.com/app:1
          volumeMounts:
            - name: data
              mountPath: /data
            - name: logs
              mountPath: /logs
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: app-data
  volumeClaimTemplates:
    - metadata:
        name: logs
      spec:
        storageClassName: local
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10G
        selector:
          matchExpressions:
            - key: set
              operator: In
              values:
                - set-2
