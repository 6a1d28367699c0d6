# kvlint: . --kubernetes-version 1.34
apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  csi: { driver: rbd.csi.ceph.com, volumeHandle: data }
