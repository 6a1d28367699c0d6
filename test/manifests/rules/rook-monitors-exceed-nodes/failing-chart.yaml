apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: v1
kind: Node
metadata: { name: cedar, labels: { kubernetes.io/hostname: cedar } }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: rook-ceph-cluster, namespace: rook-ceph }
spec:
  chart:
    spec: { chart: rook-ceph-cluster, version: v1.19.0, sourceRef: { kind: HelmRepository, name: charts } }
  values:
    cephClusterSpec:
      mon:
        count: 3 # expect: warning rook-monitors-exceed-nodes
