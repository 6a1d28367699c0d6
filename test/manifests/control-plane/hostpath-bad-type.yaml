# note: hostPath.type must be one of the listed values.
# outcome: fails
# stage: admission
# message: |-
#   The Pod "app" is invalid: 
#   * spec.volumes[0].hostPath.type: Unsupported value: "Dir": supported values: "", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket"
#   * spec.containers[0].volumeMounts[0].name: Not found: "data"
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
        - name: data
          mountPath: /data
  volumes:
    - name: data
      hostPath:
        path: /var/lib/app
        type: Dir
