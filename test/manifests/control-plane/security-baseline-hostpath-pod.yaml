# note: The baseline level rejects a Pod with a hostPath volume.
# outcome: fails
# stage: admission
# message: 'Error from server (Forbidden): error when creating "manifests.yaml": pods "app" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volume "data")'
# objects: [Pod/app, Namespace/team]
apiVersion: v1
kind: Namespace
metadata:
  name: team
  labels:
    pod-security.kubernetes.io/enforce: baseline
---
apiVersion: v1
kind: Pod
metadata:
  name: app
  namespace: team
spec:
  containers:
    - name: app
      image: nginx:1.27
      volumeMounts:
        - name: data
          mountPath: /data
  volumes:
    - name: data
      hostPath:
        path: /var/lib/app
