# note: The Deployment is accepted with a warning, and its Pods are rejected.
# outcome: fails
# stage: admission
# message: '(combined from similar events): Error creating: pods "app-755759b4d5-bc289" is forbidden: violates PodSecurity "baseline:latest": hostPath volumes (volume "data")'
# objects: [Deployment/app, Namespace/team]
apiVersion: v1
kind: Namespace
metadata:
  name: team
  labels:
    pod-security.kubernetes.io/enforce: baseline
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app
  namespace: team
spec:
  replicas: 1
  selector:
    matchLabels:
      app: app
  template:
    metadata:
      labels:
        app: app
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
