apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: scanner
spec:
  interval: 1h
  chartRef:
    kind: OCIRepository
    name: scanner
  values:
    controllers:
      scanner:
        strategy: RollingUpdate # expect: warning rwo-rolling-update
        containers:
          main:
            image:
              repository: registry.example.com/scanner
              tag: 1.4.2
    persistence:
      state:
        type: persistentVolumeClaim
        storageClass: fast-block
        accessMode: ReadWriteOnce
        size: 8Gi
        globalMounts:
          - path: /state
