apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  initContainers:
    - name: prepare
      image: busybox:1.37
      command: [chown, -R, "1000:1000", /data]
      securityContext:
        runAsUser: 0
        capabilities:
          drop: [ALL]
          add: ["${CAPABILITY}"]
      volumeMounts:
        - { name: data, mountPath: /data }
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
