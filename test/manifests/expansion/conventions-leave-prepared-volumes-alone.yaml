# kvlint: . --complete
apiVersion: v1
kind: PersistentVolume
metadata: { name: shop }
spec:
  storageClassName: manual
  capacity: { storage: 8Gi }
  accessModes: [ReadWriteOnce]
  claimRef: { name: data-shop-0, namespace: apps }
  nfs: { server: nas, path: /shop }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: shop, namespace: apps }
spec:
  chart: { spec: { chart: shop } }
  values:
    persistence: { size: 8Gi, storageClass: manual }
