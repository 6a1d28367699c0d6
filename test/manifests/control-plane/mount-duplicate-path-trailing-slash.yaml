# note: Mount paths are compared as plain strings, so /data and /data/ are accepted together.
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
          mountPath: /data
        - name: cache
          mountPath: /data/
  volumes:
    - name: data
      emptyDir: {}
    - name: cache
      emptyDir: {}
