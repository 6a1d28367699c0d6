apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: planner
spec:
  interval: 1h
  chartRef:
    kind: OCIRepository
    name: app-template
    namespace: flux-system
  values:
    controllers:
      planner:
        containers:
          main:
            image:
              repository: registry.example.com/planner
              tag: 1.4.2
    persistence:
      state:
        existingClaim: planner-data # expect: warning claim-missing
        globalMounts:
          - path: /state
