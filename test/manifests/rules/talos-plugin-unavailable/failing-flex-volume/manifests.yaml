apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      flexVolume: { driver: example.com/disk } # expect: warning talos-plugin-unavailable
