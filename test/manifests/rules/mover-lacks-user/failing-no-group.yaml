apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: notes }
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 5Gi } }
---
apiVersion: volsync.backube/v1alpha1
kind: ReplicationDestination
metadata: { name: notes }
spec:
  restic: { repository: notes, copyMethod: Direct, destinationPVC: notes, moverSecurityContext: { runAsUser: 568 } } # expect: warning mover-lacks-user
