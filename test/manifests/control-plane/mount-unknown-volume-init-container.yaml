# note: Mounts of init containers are validated too.
# outcome: fails
# stage: admission
# message: 'The Deployment "app" is invalid: spec.template.spec.initContainers[0].volumeMounts[0].name: Not found: "seed"'
# objects: [Deployment/app]
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app
spec:
  replicas: 1
  selector:
    matchLabels:
      app: app
  template:
    metadata:
      labels:
        app: app
    spec:
      initContainers:
        - name: init
          image: busybox:1.37
          volumeMounts:
            - name: seed
              mountPath: /seed
      containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          emptyDir: {}
