# kvlint-ignore local-volume-without-node-affinity: a webhook adds it # expect: warning ineffective-ignore
apiVersion: v1
kind: Namespace
metadata:
  name: storage
  annotations:
    kvlint-ignore: "yaml-syntax: it was a template" # expect: warning ineffective-ignore
