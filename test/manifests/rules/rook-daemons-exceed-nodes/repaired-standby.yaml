apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: v1
kind: Node
metadata: { name: cedar, labels: { kubernetes.io/hostname: cedar } }
---
apiVersion: ceph.rook.io/v1
kind: CephCluster
metadata: { name: main, namespace: rook-ceph }
spec:
  dataDirHostPath: /var/lib/rook
  mon: { count: 1 }
  storage: { useAllNodes: true, useAllDevices: true }
---
apiVersion: ceph.rook.io/v1
kind: CephFilesystem
metadata: { name: tank, namespace: rook-ceph }
spec:
  metadataPool: { replicated: { size: 1 } }
  dataPools: [{ name: bulk, replicated: { size: 1 } }]
  metadataServer:
    activeCount: 1
    activeStandby: true
    placement:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
          - { topologyKey: kubernetes.io/hostname, labelSelector: { matchLabels: { app: rook-ceph-mds } } }
