title: VolSync
source:
  - backube/volsync@5ca54dab:internal/controller/mover
# A mover reads a copy of the claim, or runs on the node that has it, so it never competes for the volume.
resources:
  - group: volsync.backube
    kind: ReplicationSource
    claimNames: ^volsync-.*NAME
    needsClaims: [spec.sourcePVC]
    namesClasses: [spec.*.storageClassName, spec.*.cacheStorageClassName]
  - group: volsync.backube
    kind: ReplicationDestination
    claimNames: ^volsync-.*NAME
    needsClaims: [spec.*.destinationPVC]
    namesClasses: [spec.*.storageClassName, spec.*.cacheStorageClassName]
