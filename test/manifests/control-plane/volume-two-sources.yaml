# note: A Pod volume may have only one source.
# outcome: fails
# stage: admission
# message: |-
#   The Deployment "app" is invalid: 
#   * spec.template.spec.volumes[0].persistentVolumeClaim: Forbidden: may not specify more than 1 volume type
#   * spec.template.spec.containers[0].volumeMounts[0].name: Not found: "data"
# objects: [Deployment/app]
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 10Gi
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: app
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: app
  template:
    metadata:
      labels:
        app: app
    spec:
      containers:
        - name: app
          image: nginx:1.27
          volumeMounts:
            - name: data
              mountPath: /data
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: data
          emptyDir: {}
