# kvlint: after.yaml --base before.yaml
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } } # expect: error mounted-claim-removed
