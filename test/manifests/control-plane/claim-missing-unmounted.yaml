# note: A missing claim blocks scheduling even when no container mounts it.
# outcome: fails
# stage: binding
# message: '0/2 nodes are available: persistentvolumeclaim "data" not found. not found'
# objects: [Pod/app]
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
    - name: app
      image: nginx:1.27
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
