# note: The Deployment names a claim that does not exist.
# outcome: fails
# stage: binding
# message: '0/2 nodes are available: persistentvolumeclaim "data" not found. not found'
# objects: [Deployment/app]
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app
spec:
  replicas: 1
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
          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: data
