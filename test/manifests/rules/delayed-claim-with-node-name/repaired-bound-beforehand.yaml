apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: local }
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  storageClassName: local
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [a] }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: local
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
  volumeName: disk
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  nodeName: a
  containers: [{ name: app, image: example/app }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
