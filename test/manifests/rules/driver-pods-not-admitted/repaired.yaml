# kvlint: . --platform talos
apiVersion: v1
kind: Namespace
metadata:
  name: storage
  labels: { pod-security.kubernetes.io/enforce: privileged }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: longhorn, namespace: storage }
spec:
  interval: 1h
  chart:
    spec:
      chart: longhorn
      sourceRef: { kind: HelmRepository, name: longhorn }
