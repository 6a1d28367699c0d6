id: gcp-filestore
title: Google Filestore
provisioners: [filestore.csi.storage.gke.io]
dynamic: true
attaches: false
scope: network
fsGroupPolicy: ReadWriteOnceWithFSType
storage: nfs
classNames: [standard-rwx, premium-rwx, enterprise-rwx, enterprise-multishare-rwx, zonal-rwx]
