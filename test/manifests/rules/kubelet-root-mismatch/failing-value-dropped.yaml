# kvlint: . --platform microk8s
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: rook-ceph, namespace: kube-system }
spec:
  interval: 1h
  chart:
    spec:
      chart: rook-ceph
      version: v1.20.0
      sourceRef: { kind: HelmRepository, name: drivers }
  values:
    csi: { kubeletDirPath: /var/snap/microk8s/common/var/lib/kubelet }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: rbd.csi.ceph.com # expect: warning kubelet-root-mismatch
volumeBindingMode: WaitForFirstConsumer
parameters:
  clusterID: ceph
  pool: fast
  csi.storage.k8s.io/provisioner-secret-name: ceph
  csi.storage.k8s.io/provisioner-secret-namespace: ceph
  csi.storage.k8s.io/node-stage-secret-name: ceph
  csi.storage.k8s.io/node-stage-secret-namespace: ceph
