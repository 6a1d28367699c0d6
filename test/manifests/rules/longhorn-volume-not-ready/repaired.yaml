apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: longhorn
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: longhorn.io/v1beta2
kind: Volume
metadata: { name: pvc-7d1f, namespace: longhorn-system }
status:
  kubernetesStatus: { pvcName: data }
  state: detached
  robustness: unknown
