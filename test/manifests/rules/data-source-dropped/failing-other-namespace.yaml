apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
  dataSourceRef: { kind: PersistentVolumeClaim, name: seed, namespace: shared } # expect: warning data-source-dropped
