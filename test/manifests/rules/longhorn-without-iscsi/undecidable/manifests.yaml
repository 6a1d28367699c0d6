# unchecked: extensions, of which Longhorn needs
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: longhorn, namespace: storage }
spec:
  chart:
    spec: { chart: longhorn, version: 1.9.1, sourceRef: { kind: HelmRepository, name: charts } }
