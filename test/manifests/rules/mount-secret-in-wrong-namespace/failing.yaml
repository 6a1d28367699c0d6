apiVersion: v1
kind: Secret
metadata: { name: login, namespace: reports }
---
apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  storageClassName: static
  accessModes: [ReadWriteMany]
  capacity: { storage: 10Gi }
  csi:
    driver: smb.csi.k8s.io
    volumeHandle: nas/share
    volumeAttributes: { source: //192.0.2.40/share }
    nodeStageSecretRef: { name: login, namespace: default } # expect: warning mount-secret-in-wrong-namespace
