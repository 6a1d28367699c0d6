apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: share }
provisioner: nfs.csi.k8s.io
reclaimPolicy: Retain
volumeBindingMode: Immediate
parameters: { server: 192.0.2.40, share: /export }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  storageClassName: share
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
