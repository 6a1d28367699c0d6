unattachedStorage:
  [
    nfs, nfsv, nfsclient, smb, cifs, nas, share, shares, shared,
    efs, file, files, fileshare, filestore, filestorage, filesystem, azurefile, azurefiles,
    local, localpath, localpv, localstorage, host, hostpath, manual,
    fuse, gcsfuse, blobfuse, s3, s3fs, blob, azureblob,
  ]
definitions: [crd, crds, dashboard, dashboards, rbac]
storageSoftware: [csi, provisioner, snapshotter, snapshot, longhorn, rook, ceph, openebs, topolvm, piraeus]
classCharts:
  [
    storage, storageclass, storageclasses, storageos, provisioners, snapshots, volumesnapshotclass, volumesnapshotclasses,
    nfs, smb, cephfs, linstor, portworx, trident, lvm, zfs, hostpath, localpv, localpath,
    gluster, glusterfs, seaweed, seaweedfs, juicefs, vsphere,
  ]
volumeCharts: [static, volume, volumes, persistentvolume, persistentvolumes, pv, pvs]
otherSoftware:
  [
    controller, operator, plugin, plugins, exporter, ingress, gateway, install, releases,
    fluxcd, controlplaneio, argoproj, jetstack, metallb, cilium, calico,
  ]
storage: [storage, storageclass, storageclasses, volume, volumes, pv, pvc, pvcs, claim, claims]
secrets: [secret, secrets, sops, ksops]
throwaway:
  [test, tests, testing, e2e, ci, demo, dev, example, examples, sample, samples, tmp, temp, cache, ephemeral, preview, mock]
trials: [kind, k3d, minikube, test, tests, e2e, demo, demos, example, examples, sample, samples]
networkMount:
  [
    nfs, nfsv, nfsdata, nfsshare, nfsroot, nfsmount, ceph, cephfs, gluster, glusterfs, lustre, gpfs, juicefs, nas, efs,
    shared,
  ]
