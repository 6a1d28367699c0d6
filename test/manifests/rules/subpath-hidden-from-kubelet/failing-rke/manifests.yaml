apiVersion: v1
kind: Pod
metadata: { name: app, namespace: kube-system }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts:
        - { name: data, mountPath: /data, subPath: db } # expect: error subpath-hidden-from-kubelet
  volumes:
    - name: data
      hostPath: { path: /srv/data, type: DirectoryOrCreate }
