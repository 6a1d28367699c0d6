# note: subPath must not contain a .. element.
# outcome: fails
# stage: admission
# message: "The Pod \"app\" is invalid: spec.containers[0].volumeMounts.subPath: Invalid value: \"a/../b\": must not contain '..'"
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
          subPath: a/../b
  volumes:
    - name: data
      emptyDir: {}
