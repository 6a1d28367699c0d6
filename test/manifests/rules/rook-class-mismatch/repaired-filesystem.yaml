apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 3 }
  storage: { useAllNodes: true, useAllDevices: true }
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata: { name: tank, namespace: rook-ceph }
spec:
  metadataPool: { replicated: { size: 3 } }
  dataPools: [{ name: bulk, replicated: { size: 3 } }]
  metadataServer:
    activeCount: 1
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: ceph }
provisioner: rook-ceph.cephfs.csi.ceph.com
parameters:
  clusterID: rook-ceph
  fsName: tank
  pool: tank-bulk
  csi.storage.k8s.io/provisioner-secret-name: rook-csi-cephfs-provisioner
  csi.storage.k8s.io/provisioner-secret-namespace: rook-ceph
  csi.storage.k8s.io/node-stage-secret-name: rook-csi-cephfs-node
  csi.storage.k8s.io/node-stage-secret-namespace: rook-ceph
