# note: volumeDevices may only name claim or ephemeral volumes.
# outcome: fails
# stage: admission
# message: 'The Pod "app" is invalid: spec.containers[0].volumeDevices[0].name: Invalid value: "data": can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode'
# objects: [Pod/app]
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
    - name: app
      image: nginx:1.27
      volumeDevices:
        - name: data
          devicePath: /dev/xvda
  volumes:
    - name: data
      emptyDir: {}
