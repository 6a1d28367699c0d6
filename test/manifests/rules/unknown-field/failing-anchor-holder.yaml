x-path: &path /data # expect: error unknown-field
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: data, mountPath: *path }
  volumes:
    - { name: data, emptyDir: {} }
