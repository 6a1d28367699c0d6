# note: kubectl reads an unquoted y as a boolean, which is not a valid name.
# outcome: fails
# stage: admission
# message: 'Error from server (BadRequest): error when creating "manifests.yaml": Pod in version "v1" cannot be handled as a Pod: json: cannot unmarshal bool into Go struct field VolumeMount.spec.containers.volumeMounts.name of type string'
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
        - name: y
          mountPath: /data
  volumes:
    - name: y
      emptyDir: {}
