# kvlint: . --platform talos
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: longhorn, namespace: storage }
spec:
  interval: 1h
  chart:
    spec:
      chart: longhorn
      sourceRef: { kind: HelmRepository, name: longhorn }
