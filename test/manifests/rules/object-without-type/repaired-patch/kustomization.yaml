resources: [claim.yaml]
patches:
  - { path: shared.yaml, target: { kind: PersistentVolumeClaim } }
