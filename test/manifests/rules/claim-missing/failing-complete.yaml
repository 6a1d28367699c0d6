# kvlint: . --complete --namespace web
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers: [{ name: app, image: example/app }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } } # expect: error claim-missing
