apiVersion: longhorn.io/v1beta2
kind: Node
metadata: { name: birch, namespace: longhorn-system }
spec:
  tags: []
  disks:
    main: { path: /var/lib/longhorn, tags: [] }
status:
  diskStatus:
    main: { storageMaximum: 107374182400 }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { numberOfReplicas: "1" }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: replicated
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 500Gi } }
---
apiVersion: longhorn.io/v1beta2
kind: Setting
metadata: { name: storage-over-provisioning-percentage }
value: "600"
