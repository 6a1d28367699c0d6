names: [rook-ceph]
source:
  - rook/rook@1c9c9f36e:deploy/charts/rook-ceph/values.yaml
# A driver that does not attach lets a ReadWriteOnce volume be mounted on several nodes.
creates:
  - when: [values.csi.cephFSAttachRequired=false]
    object:
      apiVersion: storage.k8s.io/v1
      kind: CSIDriver
      metadata: { name: $(values.csi.csiDriverNamePrefix|release.namespace).cephfs.csi.ceph.com }
      spec:
        attachRequired: $(values.csi.cephFSAttachRequired)
        fsGroupPolicy: $(values.csi.cephFSFSGroupPolicy|=File)
  - when: [values.csi.rbdAttachRequired=false]
    object:
      apiVersion: storage.k8s.io/v1
      kind: CSIDriver
      metadata: { name: $(values.csi.csiDriverNamePrefix|release.namespace).rbd.csi.ceph.com }
      spec:
        attachRequired: $(values.csi.rbdAttachRequired)
        fsGroupPolicy: $(values.csi.rbdFSGroupPolicy|=File)
  - when: [values.csi.nfsAttachRequired=false]
    object:
      apiVersion: storage.k8s.io/v1
      kind: CSIDriver
      metadata: { name: $(values.csi.csiDriverNamePrefix|release.namespace).nfs.csi.ceph.com }
      spec:
        attachRequired: $(values.csi.nfsAttachRequired)
        fsGroupPolicy: $(values.csi.nfsFSGroupPolicy|=File)
