apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: fast
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  csi: { driver: pd.csi.storage.gke.io, volumeHandle: disk-1 }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts: [{ name: data, mountPath: /data }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
