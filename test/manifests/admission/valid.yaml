# Objects that the API server accepts, with every storage field that it validates. Each is mutated field by field.
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: clone, labels: { app: notes }, annotations: { note: text } }
spec:
  accessModes: [ReadWriteOncePod]
  resources: { requests: { storage: 1Gi }, limits: { storage: 2Gi } }
  storageClassName: fast
  volumeAttributesClassName: gold
  volumeMode: Block
  volumeName: disk
  selector:
    matchLabels: { tier: fast }
    matchExpressions:
      - { key: zone, operator: In, values: [a] }
      - { key: ssd, operator: Exists }
  dataSource: { kind: PersistentVolumeClaim, name: other }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: restored }
spec:
  accessModes: [ReadWriteOnce, ReadWriteMany]
  resources: { requests: { storage: 1Gi } }
  dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
  dataSourceRef: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: csi }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOncePod]
  persistentVolumeReclaimPolicy: Delete
  storageClassName: fast
  volumeAttributesClassName: gold
  volumeMode: Filesystem
  mountOptions: [noatime]
  claimRef: { name: data, namespace: default }
  csi:
    driver: disk.csi.example.com
    volumeHandle: vol-1
    volumeAttributes: { tier: a }
    controllerExpandSecretRef: { name: keys, namespace: default }
    nodePublishSecretRef: { name: keys, namespace: default }
    nodeStageSecretRef: { name: keys, namespace: default }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: local }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - { key: kubernetes.io/hostname, operator: In, values: [worker-1] }
            - { key: disks, operator: Gt, values: ['1'] }
            - { key: ssd, operator: Exists }
          matchFields: [{ key: metadata.name, operator: In, values: [worker-1] }]
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: host }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  persistentVolumeReclaimPolicy: Recycle
  hostPath: { path: /srv, type: Directory }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: iscsi }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  iscsi:
    targetPortal: san.example.com
    iqn: iqn.2001-04.com.example:disk
    initiatorName: eui.0123456789abcdef
    lun: 0
    chapAuthSession: true
    secretRef: { name: chap, namespace: default }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: cinder }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  cinder: { volumeID: vol-1, secretRef: { name: keys, namespace: default } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: azure-file }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  azureFile: { secretName: keys, secretNamespace: default, shareName: share }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: gluster }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  glusterfs: { endpoints: gluster, endpointsNamespace: default, path: data }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: example.com/disk
parameters: { type: ssd }
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
allowVolumeExpansion: true
mountOptions: [noatime]
allowedTopologies:
  - matchLabelExpressions: [{ key: zone, values: [a] }]
---
apiVersion: storage.k8s.io/v1
kind: VolumeAttributesClass
metadata: { name: gold }
driverName: disk.csi.example.com
parameters: { iops: '3000' }
---
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: { name: disk.csi.example.com }
spec:
  attachRequired: true
  fsGroupPolicy: File
  volumeLifecycleModes: [Persistent]
  tokenRequests: [{ audience: vault, expirationSeconds: 3600 }]
---
apiVersion: v1
kind: Pod
metadata: { name: mounts }
spec:
  securityContext: { fsGroup: 1000, fsGroupChangePolicy: OnRootMismatch }
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: data, mountPath: /data, subPath: app, mountPropagation: HostToContainer }
        - { name: scratch, mountPath: /scratch, subPathExpr: pod, readOnly: true, recursiveReadOnly: Enabled }
      volumeDevices: [{ name: raw, devicePath: /dev/raw }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { name: scratch, emptyDir: { medium: Memory, sizeLimit: 1Gi } }
    - name: raw
      ephemeral:
        volumeClaimTemplate:
          metadata: { labels: { app: notes } }
          spec: { accessModes: [ReadWriteOnce], volumeMode: Block, resources: { requests: { storage: 1Gi } } }
---
apiVersion: v1
kind: Pod
metadata: { name: files }
spec:
  containers: [{ name: app, image: app:1 }]
  volumes:
    - { name: config, configMap: { name: app, defaultMode: 0644, items: [{ key: a, path: a, mode: 0600 }] } }
    - { name: secret, secret: { secretName: app, defaultMode: 0600, items: [{ key: a, path: a }] } }
    - name: info
      downwardAPI:
        items:
          - { path: labels, fieldRef: { fieldPath: metadata.labels } }
          - { path: memory, resourceFieldRef: { containerName: app, resource: limits.memory, divisor: 1Mi } }
    - name: all
      projected:
        defaultMode: 0444
        sources:
          - configMap: { name: app, items: [{ key: a, path: a, mode: 0400 }] }
          - secret: { name: app }
          - serviceAccountToken: { path: token, expirationSeconds: 3600 }
    - { name: repo, gitRepo: { repository: repo, directory: src } }
    - { name: keys, csi: { driver: secrets.example.com, nodePublishSecretRef: { name: keys } } }
  serviceAccountName: default
---
apiVersion: v1
kind: Pod
metadata: { name: network }
spec:
  containers: [{ name: app, image: app:1 }]
  volumes:
    - { name: nfs, nfs: { server: nas, path: /export } }
    - { name: iscsi, iscsi: { targetPortal: san, iqn: 'iqn.2001-04.com.example:disk', lun: 1 } }
    - { name: fc, fc: { targetWWNs: [wwn], lun: 1 } }
    - { name: rbd, rbd: { monitors: [mon], image: disk } }
    - { name: cephfs, cephfs: { monitors: [mon] } }
    - { name: flex, flexVolume: { driver: example/disk, options: { a: b } } }
    - { name: flocker, flocker: { datasetName: data } }
    - { name: quobyte, quobyte: { registry: 'registry:7861', volume: data } }
---
apiVersion: v1
kind: Pod
metadata: { name: cloud }
spec:
  containers: [{ name: app, image: app:1 }]
  volumes:
    - { name: ebs, awsElasticBlockStore: { volumeID: vol-1, partition: 1 } }
    - { name: gce, gcePersistentDisk: { pdName: disk, partition: 1 } }
    - { name: azure, azureDisk: { diskName: disk, diskURI: /subscriptions/a, kind: Managed, cachingMode: None } }
    - { name: vsphere, vsphereVolume: { volumePath: disk } }
    - { name: photon, photonPersistentDisk: { pdID: disk } }
    - { name: portworx, portworxVolume: { volumeID: disk } }
    - { name: scaleio, scaleIO: { gateway: gateway, system: system, volumeName: disk } }
    - { name: storageos, storageos: { volumeName: disk, volumeNamespace: default, secretRef: { name: keys } } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: 2
  strategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 0, maxUnavailable: 50% } }
  selector: { matchLabels: { app: web } }
  template: { metadata: { labels: { app: web } }, spec: { containers: [{ name: app, image: app:1 }] } }
---
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: agent }
spec:
  updateStrategy: { type: RollingUpdate, rollingUpdate: { maxSurge: 10%, maxUnavailable: 0 } }
  selector: { matchLabels: { app: agent } }
  template: { metadata: { labels: { app: agent } }, spec: { containers: [{ name: app, image: app:1 }] } }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  updateStrategy: { type: RollingUpdate, rollingUpdate: { partition: 1 } }
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Retain, whenScaled: Delete }
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec: { containers: [{ name: app, image: app:1, volumeMounts: [{ name: data, mountPath: /data }] }] }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 1Gi } }
        dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly }
