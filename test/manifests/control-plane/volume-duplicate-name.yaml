# note: Volume names must be unique within a Pod.
# outcome: fails
# stage: admission
# message: 'The Pod "app" is invalid: spec.volumes[1].name: Duplicate value: "data"'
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
        - name: data
          mountPath: /data
  volumes:
    - name: data
      emptyDir: {}
    - name: data
      emptyDir: {}
