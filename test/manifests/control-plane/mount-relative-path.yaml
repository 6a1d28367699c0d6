# note: The API server accepts a relative mountPath.
# outcome: healthy
# warningOk: true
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
          mountPath: data
  volumes:
    - name: data
      emptyDir: {}
