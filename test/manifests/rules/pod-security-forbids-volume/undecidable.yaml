# unchecked: the Pod Security level of a namespace is not known
apiVersion: v1
kind: Namespace
metadata:
  name: team
  labels: { pod-security.kubernetes.io/enforce: "${LEVEL}" }
---
apiVersion: v1
kind: Pod
metadata: { name: app, namespace: team }
spec:
  containers:
    - name: app
      image: app:1
  volumes:
    - { name: data, hostPath: { path: /var/mnt/data } }
