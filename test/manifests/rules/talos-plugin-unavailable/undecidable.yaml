# kvlint: . --platform talos
apiVersion: v1
kind: PersistentVolume
metadata: { name: lun }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  iscsi: { targetPortal: 192.0.2.9, iqn: "iqn.2024-01.com.example:lun", lun: 0 }
