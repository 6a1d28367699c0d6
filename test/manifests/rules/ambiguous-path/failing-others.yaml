apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: data, mountPath: /data }
        - { name: host, mountPath: /data/ } # expect: warning ambiguous-path
  volumes:
    - { name: data, emptyDir: {} }
    - { name: host, hostPath: { path: ./data } } # expect: warning ambiguous-path
