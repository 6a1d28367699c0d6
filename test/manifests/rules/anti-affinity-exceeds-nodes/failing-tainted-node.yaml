# kvlint: . --complete --namespace web
apiVersion: v1
kind: Node
metadata:
  name: a
  labels: { kubernetes.io/hostname: a }
---
apiVersion: v1
kind: Node
metadata:
  name: b
  labels: { kubernetes.io/hostname: b }
---
apiVersion: v1
kind: Node
metadata:
  name: c
  labels: { kubernetes.io/hostname: c }
spec: { taints: [{ key: dedicated, effect: NoSchedule }] }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.csi.example.com
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 3 # expect: error anti-affinity-exceeds-nodes
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector: { matchLabels: { app: db } }
      containers: [{ name: app, image: example/app, volumeMounts: [{ name: data, mountPath: /data }] }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        storageClassName: fast
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
