# kvlint: . --platform talos
apiVersion: v1
kind: Namespace
metadata:
  name: team
---
apiVersion: v1
kind: Pod
metadata: { name: app, namespace: team }
spec:
  containers:
    - name: app
      image: app:1
  volumes:
    - { name: data, hostPath: { path: /var/mnt/data } } # expect: warning pod-security-forbids-volume
