# note: Bidirectional propagation needs a privileged container; SYS_ADMIN is not enough.
# outcome: fails
# stage: admission
# message: 'The DaemonSet "app" is invalid: spec.template.spec.containers[0].volumeMounts.mountPropagation: Forbidden: Bidirectional mount propagation is available only to privileged containers'
# objects: [DaemonSet/app]
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: app
spec:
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
              mountPropagation: Bidirectional
          securityContext:
            capabilities:
              add:
                - SYS_ADMIN
      volumes:
        - name: data
          hostPath:
            path: /var/lib/app
