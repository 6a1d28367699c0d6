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
      hostPath: { path: /var/lib/data, type: DirectoryOrCreate }
---
apiVersion: v1
kind: Pod
metadata: { name: logs, namespace: kube-system }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      hostPath: { path: /var/log, type: Directory }
---
apiVersion: v1
kind: Pod
metadata: { name: certs, namespace: kube-system }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      hostPath: { path: /etc/ssl/certs, type: Directory }
