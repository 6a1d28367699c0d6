# note: Two dots inside a path element are not a backstep.
# outcome: healthy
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
          subPath: a..b/..data
  volumes:
    - name: data
      emptyDir: {}
