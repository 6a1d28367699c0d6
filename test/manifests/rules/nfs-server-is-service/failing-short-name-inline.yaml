apiVersion: v1
kind: Service
metadata: { name: nfs, namespace: storage }
spec:
  clusterIP: 10.96.0.40
  ports: [{ port: 2049 }]
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      nfs: { server: nfs.storage, path: / } # expect: warning nfs-server-is-service
