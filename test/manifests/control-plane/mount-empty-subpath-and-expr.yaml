# note: An empty subPath does not conflict with subPathExpr.
# outcome: healthy
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
    - name: app
      image: nginx:1.27
      volumeMounts:
        - name: data
          mountPath: /data
          subPath: ''
          subPathExpr: $(POD)
      env:
        - name: POD
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
  volumes:
    - name: data
      emptyDir: {}
