# kvlint: . --complete
# unchecked: carries a PersistentVolumeClaim
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: wiki, namespace: apps }
spec:
  chart: { spec: { chart: wiki } }
  values:
    extraObjects:
      - |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata: { name: uploads }
---
apiVersion: v1
kind: Pod
metadata: { name: reader, namespace: apps }
spec:
  containers: [{ name: app, image: example/app }]
  volumes:
    - name: v0
      persistentVolumeClaim:
        claimName: uploads
