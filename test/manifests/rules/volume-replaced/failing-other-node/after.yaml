# kvlint: after.yaml --base before.yaml
apiVersion: v1
kind: PersistentVolume
metadata: { name: people }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  storageClassName: ""
  local: { path: /mnt/data }
  nodeAffinity:
    required:
      nodeSelectorTerms: [{ matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [two] }] }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: people, namespace: w }
spec: { accessModes: [ReadWriteOnce], storageClassName: "", volumeName: people, resources: { requests: { storage: 1Gi } } }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: a, namespace: w }
spec:
  selector: { matchLabels: { a: b } }
  template:
    metadata: { labels: { a: b } }
    spec:
      containers: [{ name: a, image: x, volumeMounts: [{ name: h, mountPath: /d }] }]
      volumes: [{ name: h, persistentVolumeClaim: { claimName: people } }] # expect: warning volume-replaced
