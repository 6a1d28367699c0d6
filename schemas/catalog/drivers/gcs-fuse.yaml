id: gcs-fuse
title: Cloud Storage FUSE
provisioners: [gcsfuse.csi.storage.gke.io]
attaches: false
scope: network
storage: fuse
fsGroupPolicy: None
snapshots: false
clones: false
refusals:
  - fault: volume-mode
    when: { volumeMode: Block }
    because: makes no raw block devices
    message: driver only supports mount access type volume capability
  - fault: pod-annotation
    when: { podAnnotations: { gke-gcsfuse/volumes: { not: "true" } } }
    because: 'mounts through a sidecar, which only pods annotated gke-gcsfuse/volumes: "true" get'
    message: failed to find the sidecar container in Pod spec
    atMount: true
    help: 'Add the annotation gke-gcsfuse/volumes: "true" to the pod.'
nodePlugin: {}
versions: source of 2026-08-21
sources:
  - GoogleCloudPlatform/gcs-fuse-csi-driver@5fcdc04a:deploy/base/setup/csi_driver.yaml
  - GoogleCloudPlatform/gcs-fuse-csi-driver@5fcdc04a:pkg/csi_driver/controller.go
  - GoogleCloudPlatform/gcs-fuse-csi-driver@5fcdc04a:pkg/csi_driver/gcs_fuse_driver.go
  - GoogleCloudPlatform/gcs-fuse-csi-driver@5fcdc04a:pkg/csi_driver/node.go
  - GoogleCloudPlatform/gcs-fuse-csi-driver@5fcdc04a:pkg/webhook/mutatingwebhook.go
  - GoogleCloudPlatform/gcs-fuse-csi-driver@5fcdc04a:deploy/base/node/node.yaml
