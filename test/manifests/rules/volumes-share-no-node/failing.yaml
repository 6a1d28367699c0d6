# kvlint: . --complete
apiVersion: v1
kind: PersistentVolume
metadata: { name: fast }
spec:
  storageClassName: ssd
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/fast }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [worker-1] }]
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: bulk }
spec:
  storageClassName: hdd
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/bulk }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [worker-2] }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: ssd
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec:
  storageClassName: hdd
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers: [{ name: app, image: example/app }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { name: more, persistentVolumeClaim: { claimName: logs } } # expect: error volumes-share-no-node
