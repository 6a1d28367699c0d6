apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      securityContext: { runAsUser: 1000, fsGroup: 1000 }
      containers:
        - name: main
          image: bitnami/postgresql:16.4.0
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data } # expect: warning data-not-persisted
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        storageClassName: disk
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
