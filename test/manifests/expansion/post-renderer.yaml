# unchecked: the post-renderers of release notes were not applied
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: notes, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  postRenderers:
    - kustomize:
        patches:
          - target: { kind: PersistentVolumeClaim }
            patch: '[{ "op": "replace", "path": "/spec/accessModes", "value": ["ReadWriteMany"] }]'
  values:
    controllers:
      notes:
        replicas: 3
        containers: { app: { image: { repository: example/app, tag: '1' } } }
    persistence:
      data: { accessMode: ReadWriteOnce, size: 1Gi }
