apiVersion: v1
kind: PersistentVolume
metadata: { name: films }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  csi:
    driver: nfs.csi.k8s.io
    volumeHandle: nas
    volumeAttributes: { server: 192.0.2.40, share: /films }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: series }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  csi:
    driver: nfs.csi.k8s.io
    volumeHandle: nas # expect: warning duplicate-volume-handle
    volumeAttributes: { server: 192.0.2.40, share: /films }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: films }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
  volumeName: films
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: series }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
  volumeName: series
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: films, mountPath: /films }
        - { name: series, mountPath: /series }
  volumes:
    - name: films
      persistentVolumeClaim: { claimName: films }
    - name: series
      persistentVolumeClaim: { claimName: series }
