apiVersion: v1
kind: ConfigMap
metadata: { name: db }
data:
  my.cnf: "[mysqld]\ndatadir = /mnt/db"
---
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
          image: mysql:8.4
          volumeMounts:
            - { name: data, mountPath: /mnt/db }
            - { name: config, mountPath: /etc/mysql/conf.d }
      volumes:
        - name: config
          configMap: { name: db }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        storageClassName: disk
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
