apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: data, mountPath: /data, subPath: /app } # expect: error invalid-mount
  volumes:
    - { name: data, emptyDir: {} }
