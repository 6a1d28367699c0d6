apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: notes-data }
spec:
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: volsync.backube/v1alpha1
kind: ReplicationSource
metadata: { name: notes }
spec:
  sourcePVC: notes # expect: warning source-claim-missing
  restic: { repository: notes-backup, copyMethod: Snapshot }
