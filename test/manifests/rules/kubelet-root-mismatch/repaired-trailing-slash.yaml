# kvlint: . --platform microk8s
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: lvm-localpv, namespace: kube-system }
spec:
  interval: 1h
  chart:
    spec:
      chart: lvm-localpv
      version: 1.25.0
      sourceRef: { kind: HelmRepository, name: drivers }
  values:
    lvmNode: { kubeletDir: /var/snap/microk8s/common/var/lib/kubelet/ }
