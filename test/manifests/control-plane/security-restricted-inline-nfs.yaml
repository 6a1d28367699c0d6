# note: The restricted level rejects Pods with an inline nfs volume.
# outcome: fails
# stage: admission
# message: '(combined from similar events): Error creating: pods "app-7b7887c9ff-x9nmh" is forbidden: violates PodSecurity "restricted:latest": restricted volume types (volume "data" uses restricted volume type "nfs")'
# objects: [Deployment/app, Namespace/team]
apiVersion: v1
kind: Namespace
metadata:
  name: team
  labels:
    pod-security.kubernetes.io/enforce: restricted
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
          securityContext:
            allowPrivilegeEscalation: false
            runAsNonRoot: true
            capabilities:
              drop:
                - ALL
            seccompProfile:
              type: RuntimeDefault
      volumes:
        - name: data
          nfs:
            server: nfs.example.com
            path: /exports/data
