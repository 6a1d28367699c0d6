apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: efs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: fast
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteMany]
  csi: { driver: efs.csi.aws.com, volumeHandle: fs-1 }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteMany]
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
