apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: longhorn
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  containers:
    - name: main
      image: louislam/uptime-kuma:1
      volumeMounts:
        - { name: data, mountPath: /app/data } # expect: warning unsuitable-network-filesystem
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
