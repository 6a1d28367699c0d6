# unchecked: template
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
{{- if .Values.size }}
spec: {}
{{- end }}
