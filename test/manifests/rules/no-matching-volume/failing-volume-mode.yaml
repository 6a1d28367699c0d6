# kvlint: . --complete --namespace web
apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  storageClassName: manual
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/mnt/disk }
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions: [{ key: kubernetes.io/hostname, operator: In, values: [a] }]
  volumeMode: Block
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec: # expect: error no-matching-volume
  storageClassName: manual
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
