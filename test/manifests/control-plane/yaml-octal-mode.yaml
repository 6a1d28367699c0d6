# note: kubectl reads 0644 as octal 420.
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
        - name: info
          mountPath: /info
  volumes:
    - name: info
      downwardAPI:
        defaultMode: 0644
        items:
          - path: name
            fieldRef:
              fieldPath: metadata.name
