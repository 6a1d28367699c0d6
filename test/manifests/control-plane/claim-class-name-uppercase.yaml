# note: storageClassName must be a lowercase DNS subdomain.
# outcome: fails
# stage: admission
# message: "The PersistentVolumeClaim \"data\" is invalid: spec.storageClassName: Invalid value: \"Fast_SSD\": a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and must start and end with an alphanumeric character (e.g. 'example.com', regex used for validation is '[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*')"
# objects: [PersistentVolumeClaim/data]
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: Fast_SSD
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
