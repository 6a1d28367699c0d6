# note: subPath and subPathExpr are mutually exclusive.
# outcome: fails
# stage: admission
# message: 'The Pod "app" is invalid: spec.containers[0].volumeMounts[0].subPathExpr: Invalid value: "b": subPathExpr and subPath are mutually exclusive'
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
          subPath: a
          subPathExpr: b
  volumes:
    - name: data
      emptyDir: {}
