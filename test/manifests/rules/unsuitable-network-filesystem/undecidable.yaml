apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  containers:
    - name: main
      image: lscr.io/linuxserver/sonarr:4.0.14
      envFrom: [{ secretRef: { name: sonarr } }]
      volumeMounts:
        - { name: data, mountPath: /config }
  volumes:
    - name: data
      nfs: { server: 192.0.2.40, path: /sonarr }
