apiVersion: longhorn.io/v1beta2
kind: Node
metadata: { name: birch, namespace: longhorn-system }
spec:
  tags: []
  disks:
    main: { path: /var/lib/longhorn, tags: [ssd] }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { diskSelector: ssd }
