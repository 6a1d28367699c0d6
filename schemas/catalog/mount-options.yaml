# Mount options that a filesystem refuses: those that its own table of options lacks, in torvalds/linux.
#   NFS   0fdc50dfab:fs/nfs/fs_context.c
#   SMB   0208ca55aa:fs/smb/client/fs_context.c
#   ext4  27bc446e2d:Documentation/admin-guide/ext4.rst
#   XFS   01e8f379a4:fs/xfs/xfs_super.c

- storage: nfs
  title: NFS
  refuses: [debug, uid, gid, umask, dir_mode, file_mode, username, password, mfsymlinks, nobrl, nosharesock, allow_other, discard, nouuid]
  message: "mount.nfs: an incorrect mount option was specified"
- storage: smb
  title: SMB
  refuses: [nfsvers, noresvport, nouuid, discard]
  message: "mount error(22): Invalid argument"
- storage: block
  fsType: ext[234]
  title: ext4
  refuses: [uid, gid, umask, dir_mode, file_mode, mfsymlinks, nobrl, nfsvers, vers, hard, soft, nolock, noresvport, rsize, wsize, timeo, actimeo, allow_other, nouuid]
  message: &badOption wrong fs type, bad option, bad superblock
- storage: block
  fsType: xfs
  title: XFS
  refuses: [debug, nobarrier, uid, gid, umask, dir_mode, file_mode, mfsymlinks, nobrl, nfsvers, vers, hard, soft, nolock, noresvport, rsize, wsize, timeo, actimeo, allow_other]
  message: *badOption
