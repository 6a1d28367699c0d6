# note: CSI volumeAttributes are part of the immutable source.
# outcome: fails
# stage: update
# message: |
#   The PersistentVolume "vol" is invalid: spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable after creation
#   @@ -26,7 +26,7 @@
#      "ReadOnly": false,
#      "FSType": "",
#      "VolumeAttributes": {
#   -   "tier": "a"
#   +   "tier": "b"
#      },
#      "ControllerPublishSecretRef": null,
#      "NodeStageSecretRef": null,
# objects: [PersistentVolume/vol]
apiVersion: v1
kind: PersistentVolume
metadata:
  name: vol
spec:
  storageClassName: manual
  capacity:
    storage: 10Gi
  accessModes:
    - ReadWriteOnce
  csi:
    driver: disk.csi.example.com
    volumeHandle: vol-0001
    volumeAttributes:
      tier: b
