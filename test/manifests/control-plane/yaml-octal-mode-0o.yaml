# note: kubectl also reads the YAML 1.2 form 0o644 as octal.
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
        defaultMode: 0o644
        items:
          - path: name
            fieldRef:
              fieldPath: metadata.name
