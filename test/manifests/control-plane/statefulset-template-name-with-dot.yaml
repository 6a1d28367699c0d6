# note: A claim template name becomes a volume name, so it cannot contain dots.
# outcome: fails
# stage: admission
# message: |-
#   The StatefulSet "db" is invalid: 
#   * spec.template.spec.volumes[0].name: Invalid value: "db.data": must not contain dots
#   * spec.template.spec.containers[0].volumeMounts[0].name: Not found: "db.data"
# objects: [StatefulSet/db]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
spec:
  serviceName: db
  replicas: 1
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
            - name: db.data
              mountPath: /db.data
  volumeClaimTemplates:
    - metadata:
        name: db.data
      spec:
        storageClassName: fast
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
