# note: subPath must be relative.
# outcome: fails
# stage: admission
# message: 'The Deployment "app" is invalid: spec.template.spec.containers[0].volumeMounts.subPath: Invalid value: "/app": must be a relative path'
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
      containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
            - name: data
              mountPath: /data
              subPath: /app
      volumes:
        - name: data
          emptyDir: {}
