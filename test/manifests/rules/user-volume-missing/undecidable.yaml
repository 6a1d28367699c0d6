# kvlint: . --platform talos
apiVersion: v1
kind: Pod
metadata: { name: app, namespace: kube-system }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      hostPath: { path: /var/mnt/data, type: DirectoryOrCreate }
