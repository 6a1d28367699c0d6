# kvlint: . --complete
# unchecked: the chart of release shop is not in these files
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: wiki, namespace: apps }
spec:
  chart: { spec: { chart: wiki } }
  values:
    persistence:
      existingClaim: wiki-files # expect: error claim-missing
    postgresql:
      enabled: false
      persistence: { storageClass: retired }
    backup:
      s3: { storageClass: standard }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: shop, namespace: apps }
spec:
  chart: { spec: { chart: shop } }
  values:
    primary:
      persistence:
        size: 8Gi
        storageClass: fsat # expect: error class-missing
---
apiVersion: v1
kind: Pod
metadata: { name: reader, namespace: apps }
spec:
  containers: [{ name: app, image: example/app }]
  volumes:
    - name: v0
      persistentVolumeClaim:
        claimName: data-shop-0
    - name: v1
      persistentVolumeClaim:
        claimName: unrelated # expect: error claim-missing
