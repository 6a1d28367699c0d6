# kvlint-ignore local-volume-without-node-affinity: a webhook adds it
apiVersion: v1
kind: PersistentVolume
metadata:
  name: disk
{{- with .Values.spec }}
spec: {{ toJson . }}
{{- end }}
