apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10 } } # expect: warning implausible-size
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: logs }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 2Gi }, limits: { storage: 1Gi } } # expect: warning implausible-size
