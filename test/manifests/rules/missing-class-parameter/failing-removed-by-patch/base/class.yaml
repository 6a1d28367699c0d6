apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: ceph }
provisioner: rbd.csi.ceph.com
parameters:
  clusterID: main
  pool: blocks
  csi.storage.k8s.io/provisioner-secret-name: ceph
  csi.storage.k8s.io/provisioner-secret-namespace: ceph
  csi.storage.k8s.io/node-stage-secret-name: ceph
  csi.storage.k8s.io/node-stage-secret-namespace: ceph
