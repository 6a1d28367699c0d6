# note: A StatefulSet with a duplicate mount path is rejected at apply.
# outcome: fails
# stage: admission
# message: 'The StatefulSet "db" is invalid: spec.template.spec.containers[0].volumeMounts[1].mountPath: Invalid value: "/data": must be unique'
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
            - name: data
              mountPath: /data
            - name: cache
              mountPath: /data
      volumes:
        - name: cache
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        storageClassName: fast
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
