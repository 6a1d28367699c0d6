apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  securityContext: { runAsUser: 1000, fsGroup: 1000 }
  initContainers:
    - name: prepare
      image: busybox:1.37
      command: [chown, "1000:1000", /data]
      securityContext:
        runAsUser: 0
      volumeMounts:
        - { name: data, mountPath: /data }
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      hostPath: { path: /srv/notes, type: DirectoryOrCreate }
