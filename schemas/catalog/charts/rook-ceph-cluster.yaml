names: [rook-ceph-cluster]
source:
  - rook/rook@d0c3b9ce6:deploy/charts/rook-ceph-cluster/values.yaml
  - rook/rook@d0c3b9ce6:deploy/charts/rook-ceph-cluster/templates
defaults:
  operatorNamespace: rook-ceph
  cephClusterSpec:
    dataDirHostPath: /var/lib/rook
    mon: { count: 3, allowMultiplePerNode: false }
    mgr: { count: 2, allowMultiplePerNode: false }
    storage: { useAllNodes: true, useAllDevices: true }
  cephBlockPools:
    - name: ceph-blockpool
      spec: { failureDomain: host, replicated: { size: 3 } }
      storageClass:
        enabled: true
        name: ceph-block
        isDefault: true
        parameters:
          imageFormat: '2'
          imageFeatures: layering
          csi.storage.k8s.io/fstype: ext4
          csi.storage.k8s.io/provisioner-secret-name: rook-csi-rbd-provisioner
          csi.storage.k8s.io/provisioner-secret-namespace: '{{ .Release.Namespace }}'
          csi.storage.k8s.io/controller-expand-secret-name: rook-csi-rbd-provisioner
          csi.storage.k8s.io/controller-expand-secret-namespace: '{{ .Release.Namespace }}'
          csi.storage.k8s.io/node-stage-secret-name: rook-csi-rbd-node
          csi.storage.k8s.io/node-stage-secret-namespace: '{{ .Release.Namespace }}'
  cephFileSystems:
    - name: ceph-filesystem
      spec:
        metadataPool: { replicated: { size: 3 } }
        dataPools: [{ name: data0, failureDomain: host, replicated: { size: 3 } }]
        metadataServer: { activeCount: 1, activeStandby: true }
      storageClass:
        enabled: true
        name: ceph-filesystem
        parameters:
          csi.storage.k8s.io/fstype: ext4
          csi.storage.k8s.io/provisioner-secret-name: rook-csi-cephfs-provisioner
          csi.storage.k8s.io/provisioner-secret-namespace: '{{ .Release.Namespace }}'
          csi.storage.k8s.io/controller-expand-secret-name: rook-csi-cephfs-provisioner
          csi.storage.k8s.io/controller-expand-secret-namespace: '{{ .Release.Namespace }}'
          csi.storage.k8s.io/node-stage-secret-name: rook-csi-cephfs-node
          csi.storage.k8s.io/node-stage-secret-namespace: '{{ .Release.Namespace }}'
  cephObjectStores:
    - name: ceph-objectstore
      spec:
        metadataPool: { failureDomain: host, replicated: { size: 3 } }
        dataPool: { failureDomain: host, erasureCoded: { dataChunks: 2, codingChunks: 1 } }
        gateway: { port: 80, instances: 1 }
      storageClass: { enabled: true, name: ceph-bucket }
creates:
  - object:
      apiVersion: ceph.rook.io/v1
      kind: CephCluster
      metadata: { name: $(values.clusterName|release.namespace) }
      spec: $(values.cephClusterSpec)
  - each: values.cephBlockPools
    object: { apiVersion: ceph.rook.io/v1, kind: CephBlockPool, metadata: { name: $(item.name) }, spec: $(item.spec) }
  - each: values.cephBlockPools
    when: [item.storageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: &classMetadata
        name: $(item.storageClass.name)
        annotations:
          storageclass.kubernetes.io/is-default-class: $flag(item.storageClass.isDefault)
          ...: $(item.storageClass.annotations)
      reclaimPolicy: $(item.storageClass.reclaimPolicy|=Delete)
      allowVolumeExpansion: $(item.storageClass.allowVolumeExpansion|=true)
      volumeBindingMode: $(item.storageClass.volumeBindingMode|=Immediate)
      mountOptions: $(item.storageClass.mountOptions|)
      provisioner: $(values.csiDriverNamePrefix|values.operatorNamespace).rbd.csi.ceph.com
      allowedTopologies: $(item.storageClass.allowedTopologies|)
      parameters: { pool: $(item.name), clusterID: $(release.namespace), ...: $(item.storageClass.parameters) }
  - each: values.cephECBlockPools
    object:
      apiVersion: ceph.rook.io/v1
      kind: CephBlockPool
      metadata: { name: $(item.name) }
      spec: $(item.spec.dataPool)
  - each: values.cephECBlockPools
    object:
      apiVersion: ceph.rook.io/v1
      kind: CephBlockPool
      metadata: { name: $(item.name)-metadata }
      spec: $(item.spec.metadataPool)
  - each: values.cephECBlockPools
    when: [item.storageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: *classMetadata
      reclaimPolicy: $(item.storageClass.reclaimPolicy)
      provisioner: $(values.csiDriverNamePrefix|values.operatorNamespace).rbd.csi.ceph.com
      allowVolumeExpansion: $(item.storageClass.allowVolumeExpansion)
      parameters: $(?)
  - each: values.cephFileSystems
    object: { apiVersion: ceph.rook.io/v1, kind: CephFilesystem, metadata: { name: $(item.name) }, spec: $(item.spec) }
  - each: values.cephFileSystems
    when: [item.storageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: *classMetadata
      reclaimPolicy: $(item.storageClass.reclaimPolicy|=Delete)
      allowVolumeExpansion: $(item.storageClass.allowVolumeExpansion|=true)
      volumeBindingMode: $(item.storageClass.volumeBindingMode|=Immediate)
      mountOptions: $(item.storageClass.mountOptions|)
      provisioner: $(values.csiDriverNamePrefix|values.operatorNamespace).cephfs.csi.ceph.com
      parameters:
        fsName: $(item.name)
        pool: $(item.name)-$(item.storageClass.pool|=data0)
        clusterID: $(release.namespace)
        ...: $(item.storageClass.parameters)
  - each: values.cephObjectStores
    object: { apiVersion: ceph.rook.io/v1, kind: CephObjectStore, metadata: { name: $(item.name) }, spec: $(item.spec) }
  - each: values.cephObjectStores
    when: [item.storageClass.enabled]
    object:
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata: { name: $(item.storageClass.name) }
      provisioner: $(release.namespace).ceph.rook.io/bucket
      reclaimPolicy: $(item.storageClass.reclaimPolicy|=Delete)
      parameters:
        objectStoreName: $(item.name)
        objectStoreNamespace: $(release.namespace)
        ...: $(item.storageClass.parameters)
mayCreate:
  - { kinds: [VolumeSnapshotClass], when: [values.cephBlockPoolsVolumeSnapshotClass.enabled] }
  - { kinds: [VolumeSnapshotClass], when: [values.cephFileSystemVolumeSnapshotClass.enabled] }
