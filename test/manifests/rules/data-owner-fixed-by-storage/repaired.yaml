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
  uid: "999"
  gid: "999"
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers:
        - name: main
          image: postgres:16
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        storageClassName: share
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
