# note: A privileged container may use Bidirectional propagation.
# outcome: healthy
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
            privileged: true
      volumes:
        - name: data
          hostPath:
            path: /var/lib/app
