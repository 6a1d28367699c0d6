apiVersion: v1
kind: Pod
metadata: { name: sonarr }
spec:
  containers:
    - name: main
      image: lscr.io/linuxserver/sonarr:4.0.14
      volumeMounts:
        - { name: data, mountPath: /config } # expect: warning unsuitable-network-filesystem
  volumes:
    - name: data
      nfs: { server: 192.0.2.40, path: /sonarr }
