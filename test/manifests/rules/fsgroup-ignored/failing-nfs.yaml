apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  nfs: { server: 192.0.2.40, path: /export/data }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  securityContext: { runAsUser: 1000, fsGroup: 1000 } # expect: warning fsgroup-ignored
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
