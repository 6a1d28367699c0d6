# kvlint: . --complete
resources: [app.yaml]
patches:
  - { path: https://example.com/sidecar.yaml, target: { kind: Deployment } }
