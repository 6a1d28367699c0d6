apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 3 }
  storage: { useAllNodes: true, useAllDevices: true }
---
apiVersion: ceph.rook.io/v1
kind: CephBlockPool
metadata: { name: replicapool, namespace: rook-ceph }
spec:
  replicated: { size: 3 }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: ceph }
provisioner: rook-ceph.rbd.csi.ceph.com
parameters:
  clusterID: rook-ceph
  pool: replicapool
  csi.storage.k8s.io/provisioner-secret-name: rook-csi-rbd-provisioner
  csi.storage.k8s.io/provisioner-secret-namespace: "${NAMESPACE}"
  csi.storage.k8s.io/node-stage-secret-name: rook-csi-rbd-node
  csi.storage.k8s.io/node-stage-secret-namespace: "${NAMESPACE}"
