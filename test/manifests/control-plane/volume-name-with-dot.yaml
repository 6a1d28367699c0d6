# note: A volume name must be a DNS label, so it cannot contain dots.
# outcome: fails
# stage: admission
# message: |-
#   The Pod "app" is invalid: 
#   * spec.volumes[0].name: Invalid value: "app.data": must not contain dots
#   * spec.containers[0].volumeMounts[0].name: Not found: "app.data"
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
        - name: app.data
          mountPath: /app.data
  volumes:
    - name: app.data
      emptyDir: {}
