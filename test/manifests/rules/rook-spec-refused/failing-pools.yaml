apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: both, namespace: rook-ceph }
spec:
  erasureCoded: { dataChunks: 2, codingChunks: 1 } # expect: error rook-spec-refused
  replicated: { size: 3 }
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: uneven, namespace: rook-ceph }
spec:
  replicated: { size: 3, replicasPerFailureDomain: 2 } # expect: error rook-spec-refused
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: one-chunk, namespace: rook-ceph }
spec:
  erasureCoded: { dataChunks: 1, codingChunks: 1 } # expect: error rook-spec-refused
