# note: A volumeMount must name a volume of the Pod.
# outcome: fails
# stage: admission
# message: 'The Pod "app" is invalid: spec.containers[0].volumeMounts[0].name: Not found: "date"'
# objects: [Pod/app]
apiVersion: v1
kind: Pod
metadata:
  name: app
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
