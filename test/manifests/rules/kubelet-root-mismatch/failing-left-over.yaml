# kvlint: . --platform k3s
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: csi-driver-nfs, namespace: kube-system }
spec:
  interval: 1h
  chart:
    spec:
      chart: csi-driver-nfs
      version: 4.11.0
      sourceRef: { kind: HelmRepository, name: drivers }
  values:
    kubeletDir: /var/snap/microk8s/common/var/lib/kubelet # expect: warning kubelet-root-mismatch
