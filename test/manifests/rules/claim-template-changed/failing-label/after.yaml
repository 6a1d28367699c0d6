# kvlint: after.yaml --base before.yaml
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: app }
spec:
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
    - metadata: { name: data, labels: { tier: db } } # expect: error claim-template-changed
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
