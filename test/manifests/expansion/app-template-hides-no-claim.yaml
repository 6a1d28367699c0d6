# kvlint: . --complete
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: notes, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  values:
    controllers:
      notes:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
    persistence:
      data:
        existingClaim: notes-data # expect: error claim-missing
      retired: { enabled: false, existingClaim: gone }
