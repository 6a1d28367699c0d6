# kvlint: . --complete
apiVersion: v1
kind: Node
metadata: { name: alder, labels: { kubernetes.io/hostname: alder } }
spec:
  taints: [{ key: node-role.kubernetes.io/control-plane, effect: NoSchedule }]
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 1 }
  storage: { useAllNodes: true, useAllDevices: true }
  placement:
    all:
      tolerations: [{ key: node-role.kubernetes.io/control-plane, operator: Exists }]
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata: { name: tank, namespace: rook-ceph }
spec:
  metadataPool: { replicated: { size: 1 } }
  dataPools: [{ name: bulk, replicated: { size: 1 } }]
  metadataServer:
    activeCount: 1 # expect: error rook-daemons-exceed-nodes
