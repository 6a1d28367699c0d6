apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: replicapool, namespace: rook-ceph }
spec:
  replicated: { size: 1, requireSafeReplicaSize: true } # expect: error rook-spec-refused
