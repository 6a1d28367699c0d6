apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: db
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers:
        - name: main
          image: postgres:17
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql/data, subPath: pg }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        storageClassName: disk
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
