apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: wiki, namespace: apps }
spec:
  chart: { spec: { chart: wiki } }
  values:
    persistence:
      config:
        existingClaim: wiki-config # expect: warning claim-missing
      uploads: { enabled: true, size: 1Gi }
    backup:
      existingClaim: wiki-uploads
