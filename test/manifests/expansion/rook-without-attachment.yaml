apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: operator, namespace: rook-ceph }
spec:
  chart: { spec: { chart: rook-ceph } }
  values: { csi: { cephFSAttachRequired: false } }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: cluster, namespace: rook-ceph }
spec:
  chart: { spec: { chart: rook-ceph-cluster } }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: notes, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  values:
    controllers:
      shared:
        replicas: 2
        containers: &containers { app: { image: { repository: example/app, tag: '1' } } }
      block:
        replicas: 2 # expect: error rwo-multiple-replicas
        containers: *containers
    persistence:
      files:
        { storageClass: ceph-filesystem, accessMode: ReadWriteOnce, size: 1Gi, advancedMounts: { shared: { app: [{ path: /a }] } } }
      disk:
        { storageClass: ceph-block, accessMode: ReadWriteOnce, size: 1Gi, advancedMounts: { block: { app: [{ path: /a }] } } }
