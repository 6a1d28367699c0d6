apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: disk }
provisioner: ebs.csi.aws.com
reclaimPolicy: Retain
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: db }
spec:
  securityContext: { runAsUser: 999, fsGroup: 999 }
  containers:
    - name: main
      image: postgres:16
      volumeMounts:
        - { name: data, mountPath: /var/lib/postgresql/data, subPath: pg } # expect: warning data-owner-fixed-by-storage
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
