# kvlint: . --platform microk8s
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: longhorn, namespace: kube-system }
spec:
  interval: 1h
  chart:
    spec:
      chart: longhorn
      version: 1.9.0
      sourceRef: { kind: HelmRepository, name: drivers }
