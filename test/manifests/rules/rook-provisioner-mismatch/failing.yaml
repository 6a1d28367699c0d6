apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: rook-ceph, namespace: storage }
spec:
  chart:
    spec: { chart: rook-ceph, version: v1.19.0, sourceRef: { kind: HelmRepository, name: charts } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: ceph }
provisioner: rook-ceph.rbd.csi.ceph.com # expect: error rook-provisioner-mismatch
parameters:
  clusterID: rook-ceph
  pool: replicapool
  csi.storage.k8s.io/provisioner-secret-name: rook-csi-rbd-provisioner
  csi.storage.k8s.io/provisioner-secret-namespace: rook-ceph
  csi.storage.k8s.io/node-stage-secret-name: rook-csi-rbd-node
  csi.storage.k8s.io/node-stage-secret-namespace: rook-ceph
