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
    volumeHandle: nas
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
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: films }
---
apiVersion: v1
kind: Pod
metadata: { name: player }
spec:
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: series }
