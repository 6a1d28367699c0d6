apiVersion: v1
kind: Secret
metadata: { name: login, namespace: reports }
---
apiVersion: v1
kind: Pod
metadata:
  name: notes
  namespace: web
spec:
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      csi:
        driver: files.example.com
        nodePublishSecretRef: { name: login } # expect: warning mount-secret-in-wrong-namespace
