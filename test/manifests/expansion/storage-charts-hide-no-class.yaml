# kvlint: . --complete
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: longhorn, namespace: apps }
spec:
  chart: { spec: { chart: longhorn } }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: wiki, namespace: apps }
spec:
  chart: { spec: { chart: wiki } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: a, namespace: apps }
spec:
  storageClassName: longhorn
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: b, namespace: apps }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: c, namespace: apps }
spec:
  storageClassName: lognhorn # expect: error class-missing
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
