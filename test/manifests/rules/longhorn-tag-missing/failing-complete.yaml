# kvlint: . --complete
apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: longhorn.io/v1beta2
kind: Node
metadata: { name: birch, namespace: longhorn-system }
spec:
  tags: []
  disks:
    main: { path: /var/lib/longhorn, tags: [] }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { nodeSelector: storage } # expect: error longhorn-tag-missing
