apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: share }
provisioner: efs.csi.aws.com
reclaimPolicy: Retain
volumeBindingMode: Immediate
parameters:
  provisioningMode: efs-ap
  fileSystemId: fs-0a1b2c3d4e5f60718
  directoryPerms: "700"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: share
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  securityContext: { runAsUser: 1000, fsGroup: 1000 }
  initContainers:
    - name: prepare
      image: busybox:1.37
      command: [chown, "1000", /data]
      securityContext:
        runAsUser: 0
      volumeMounts:
        - { name: data, mountPath: /data } # expect: warning chown-not-permitted
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
