apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast, annotations: { storageclass.kubernetes.io/is-default-class: 'true' } }
provisioner: disk.example.com
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: app }
spec:
  persistentVolumeClaimRetentionPolicy: { whenDeleted: Delete } # expect: error claim-removed
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers:
        - name: app
          image: app:1
          volumeMounts:
            - { name: data, mountPath: /data }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
