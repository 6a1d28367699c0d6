names: [synology-csi]
source:
  - SynologyOpenSource/synology-csi@2807900:deploy/helm
# Forks of this name build their class names from the release's, so the names are left open.
mayCreate:
  - { kinds: [StorageClass, VolumeSnapshotClass] }
