apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: rbd.csi.ceph.com
volumeBindingMode: WaitForFirstConsumer
parameters: # expect: error missing-class-parameter
  clusterID: ceph
  pool: fast
  csi.storage.k8s.io/provisioner-secret-name: ceph
  csi.storage.k8s.io/provisioner-secret-namespace: ceph
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
