# note: 644 without a leading zero is decimal and exceeds 0777.
# outcome: fails
# stage: admission
# message: |-
#   The Pod "app" is invalid: 
#   * spec.volumes[0].downwardAPI.defaultMode: Invalid value: 644: must be a number between 0 and 0777 (octal), both inclusive
#   * spec.containers[0].volumeMounts[0].name: Not found: "info"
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
        - name: info
          mountPath: /info
  volumes:
    - name: info
      downwardAPI:
        defaultMode: 644
        items:
          - path: name
            fieldRef:
              fieldPath: metadata.name
