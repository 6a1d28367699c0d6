id: gcs-fuse
title: Cloud Storage FUSE
provisioners: [gcsfuse.csi.storage.gke.io]
attaches: false
scope: network
fsGroupPolicy: None
storage: fuse
