apiVersion: v1
kind: Secret
metadata: { name: login, namespace: reports, annotations: { reflector.v1.k8s.emberstack.com/reflection-allowed: "true" } }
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
    nodeStageSecretRef: { name: login, namespace: default }
