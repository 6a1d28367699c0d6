# kvlint: . --platform talos
apiVersion: v1
kind: Pod
metadata: { name: app, namespace: kube-system }
spec:
  containers:
    - name: app
      image: app:1
  volumes:
    - { name: data, hostPath: { path: /var/mnt/data } }
