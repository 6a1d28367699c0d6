apiVersion: v1
kind: LimitRange
metadata: { name: storage }
spec:
  limits:
    - { type: PersistentVolumeClaim, min: { storage: 1Gi }, max: { storage: 10G } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } } # expect: error claim-outside-limit-range
