apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
reclaimPolicy: Recycle # expect: error unsupported-value
volumeBindingMode: WaitForConsumer # expect: error unsupported-value
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
  volumes:
    - { name: data, hostPath: { path: /srv, type: Dir } } # expect: error unsupported-value
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  accessModes: [null] # expect: error unsupported-value
  resources: { requests: { storage: 1Gi } }
