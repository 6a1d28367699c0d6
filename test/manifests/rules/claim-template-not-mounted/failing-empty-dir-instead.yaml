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
            - { name: scratch, mountPath: /var/lib/mysql }
      volumes:
        - name: scratch
          emptyDir: {}
  volumeClaimTemplates:
    - metadata: { name: data } # expect: warning claim-template-not-mounted
      spec:
        storageClassName: disk
        accessModes: [ReadWriteOnce]
        resources: { requests: { storage: 10Gi } }
