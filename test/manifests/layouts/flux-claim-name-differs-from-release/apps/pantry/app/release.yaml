apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: pantry
spec:
  interval: 1h
  chartRef:
    kind: OCIRepository
    name: pantry
  values:
    controllers:
      pantry:
        containers:
          main:
            image:
              repository: registry.example.com/pantry
              tag: 1.4.2
    persistence:
      state:
        existingClaim: pantry-config # expect: warning claim-missing
        globalMounts:
          - path: /state
