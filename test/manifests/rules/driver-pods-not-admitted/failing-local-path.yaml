# kvlint: . --platform talos
apiVersion: v1
kind: Namespace
metadata:
  name: storage # expect: warning driver-pods-not-admitted
---
apiVersion: v1
kind: ConfigMap
metadata: { name: local-path-config, namespace: storage }
data:
  config.json: '{"nodePathMap": [{"node": "DEFAULT_PATH_FOR_NON_LISTED_NODES", "paths": ["/var/local-path"]}]}'
