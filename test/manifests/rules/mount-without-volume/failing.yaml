apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: date, mountPath: /data } # expect: error mount-without-volume
  volumes:
    - { name: data, emptyDir: {} }
