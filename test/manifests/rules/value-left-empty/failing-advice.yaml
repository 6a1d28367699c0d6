apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
parameters:
  zone: # expect: info value-left-empty
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data # expect: info value-left-empty
