# note: In kubectl a merge key overrides keys written before it, which duplicates the mount path.
# outcome: fails
# stage: admission
# message: 'The Pod "app" is invalid: spec.containers[0].volumeMounts[1].mountPath: Invalid value: "/data": must be unique'
# objects: [Pod/app]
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
        - mountPath: /backup
          <<: *mount
  volumes:
    - name: data
      emptyDir: {}
