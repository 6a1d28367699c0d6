# kvlint: . --platform rke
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
      hostPath: { path: /mnt/data, type: DirectoryOrCreate }
