# kvlint: . --platform microk8s
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: blob-csi-driver, namespace: kube-system }
spec:
  interval: 1h
  chart:
    spec:
      chart: blob-csi-driver
      version: 1.25.0
      sourceRef: { kind: HelmRepository, name: drivers }
  values: # expect: error kubelet-root-mismatch
    controller: { replicas: 1 }
