id: cvmfs
title: CernVM-FS
provisioners: [cvmfs.csi.cern.ch]
classNames: [cvmfs]
dynamic: true
attaches: false
scope: network
storage: fuse
prefilled: true
snapshots: false
clones: false
refusals:
  - fault: access-mode
    when: { accessModes: [ReadWriteOnce, ReadWriteOncePod, ReadWriteMany] }
    because: serves read-only repositories and refuses {accessMode}
    message: volume access mode must be MULTI_NODE_READER_ONLY (ReadOnlyMany)
    help: Ask for ReadOnlyMany.
  - fault: volume-mode
    when: { volumeMode: Block }
    because: makes no raw block devices
    message: volume access type Block is unsupported
versions: commit 9ff31326
sources:
  - cvmfs-contrib/cvmfs-csi@9ff31326:internal/cvmfs/controller/csiserver.go
