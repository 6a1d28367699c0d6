# kvlint: . --complete
# unchecked: the chart of release vendor is not in these files
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: vendor, namespace: apps }
spec:
  chart: { spec: { chart: vendor-csi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, namespace: apps }
spec:
  storageClassName: vendor-ssd
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
