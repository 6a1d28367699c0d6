apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  securityContext: { fsGroup: -1 } # expect: error invalid-permissions
  containers:
    - name: app
      image: app:1
  volumes:
    - { name: keys, projected: { sources: [{ secret: { name: keys, items: [{ key: a, path: a, mode: 600 }] } }] } } # expect: error invalid-permissions
