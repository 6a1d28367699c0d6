# note: kubectl expands merge keys, and a key after the merge overrides it.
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
        - &mount
          name: data
          mountPath: /data
        - <<: *mount
          mountPath: /backup
  volumes:
    - name: data
      emptyDir: {}
