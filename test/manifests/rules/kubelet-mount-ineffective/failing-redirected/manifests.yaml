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
      hostPath: { path: /var/data } # expect: warning kubelet-mount-ineffective
