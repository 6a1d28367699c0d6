apiVersion: v1
kind: PersistentVolume
metadata: { name: nfs }
spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteMany], storageClassName: "", nfs: { server: 10.0.0.1, path: /a } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: home, namespace: w }
spec: { accessModes: [ReadWriteMany], storageClassName: "", volumeName: nfs, resources: { requests: { storage: 1Gi } } }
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
