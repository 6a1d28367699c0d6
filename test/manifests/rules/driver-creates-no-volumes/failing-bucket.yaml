apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: ceph-bucket # expect: error driver-creates-no-volumes
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
