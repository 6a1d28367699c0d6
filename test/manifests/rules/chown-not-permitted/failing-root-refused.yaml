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
metadata: { name: notes }
spec:
  securityContext: { runAsUser: 1000, runAsNonRoot: true, fsGroup: 1000 } # expect: warning chown-not-permitted
  initContainers:
    - name: prepare
      image: busybox:1.37
      command: [sh, -c, "mkdir -p /data/a && chown -R 1000 /data"]
      securityContext:
        runAsUser: 0
      volumeMounts:
        - { name: data, mountPath: /data }
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
