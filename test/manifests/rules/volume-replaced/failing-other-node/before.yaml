apiVersion: v1
kind: PersistentVolume
metadata: { name: home }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  storageClassName: ""
  local: { path: /mnt/data }
  nodeAffinity:
    required:
      nodeSelectorTerms: [{ matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [one] }] }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: home, namespace: w }
spec: { accessModes: [ReadWriteOnce], storageClassName: "", volumeName: home, resources: { requests: { storage: 1Gi } } }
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
      volumes: [{ name: h, persistentVolumeClaim: { claimName: home } }]
