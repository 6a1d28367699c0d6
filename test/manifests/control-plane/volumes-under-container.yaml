# note: volumes belongs to the Pod spec, not the container.
# outcome: fails
# stage: admission
# message: 'Error from server (BadRequest): error when creating "manifests.yaml": Deployment in version "v1" cannot be handled as a Deployment: strict decoding error: unknown field "spec.template.spec.containers[0].volumes"'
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
          volumes:
            - name: data
              emptyDir: {}
