# kvlint: . --complete
apiVersion: v1
kind: Node
metadata: { name: a, labels: { kubernetes.io/hostname: a } }
---
apiVersion: v1
kind: Node
metadata: { name: b, labels: { kubernetes.io/hostname: b } }
spec: { taints: [{ key: dedicated, effect: NoSchedule }] }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: fast
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  nodeSelector: { kubernetes.io/hostname: b } # expect: error no-eligible-node
  containers: [{ name: app, image: example/app }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
