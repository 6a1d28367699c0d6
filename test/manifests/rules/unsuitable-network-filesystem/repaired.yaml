apiVersion: v1
kind: Pod
metadata: { name: sonarr }
spec:
  containers:
    - name: main
      image: lscr.io/linuxserver/sonarr:4.0.14
      volumeMounts:
        - { name: data, mountPath: /config }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: longhorn
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
