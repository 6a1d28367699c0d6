apiVersion: v1
kind: PersistentVolume
metadata: { name: known }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/known }
---
# kvlint-ignore local-volume-without-node-affinity: a webhook adds it
apiVersion: v1
kind: PersistentVolume
metadata: { name: commented }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/commented }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: annotated, annotations: { kvlint-ignore: "local-volume-without-node-affinity: a webhook adds it" } }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/annotated }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: new }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/new }
