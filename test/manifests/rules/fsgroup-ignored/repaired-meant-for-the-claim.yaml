apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: settings }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: player }
spec:
  securityContext: { runAsUser: 1000, fsGroup: 1000 }
  containers:
    - name: main
      image: registry.example.com/player:1.0
      volumeMounts:
        - { name: settings, mountPath: /settings }
        - { name: films, mountPath: /films }
  volumes:
    - { name: settings, persistentVolumeClaim: { claimName: settings } }
    - { name: films, hostPath: { path: /srv/films } }
