# kvlint: . --complete
apiVersion: v1
kind: Node
metadata: { name: a, labels: { kubernetes.io/hostname: a } }
---
apiVersion: v1
kind: Node
metadata: { name: b, labels: { kubernetes.io/hostname: b } }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  storageClassName: manual
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [a] }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: manual
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: cache, labels: { app: cache } }
spec:
  nodeSelector: { kubernetes.io/hostname: a }
  containers: [{ name: cache, image: example/cache }]
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  affinity:
    podAntiAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname # expect: error placement-deadlock
          labelSelector: { matchLabels: { app: cache } }
  containers: [{ name: app, image: example/app }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
