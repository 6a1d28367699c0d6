# note: A Deployment whose volumeMount names no volume is rejected at apply.
# outcome: fails
# stage: admission
# message: 'The Deployment "app" is invalid: spec.template.spec.containers[0].volumeMounts[0].name: Not found: "date"'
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
            - name: date
              mountPath: /date
      volumes:
        - name: data
          emptyDir: {}
