# note: The Pod is accepted, and its ephemeral claim exceeds the quota.
# outcome: fails
# stage: admission
# message: 'ephemeral volume scratch: create PVC app-scratch: persistentvolumeclaims "app-scratch" is forbidden: exceeded quota: storage, requested: requests.storage=10Gi, used: requests.storage=0, limited: requests.storage=5Gi'
# objects: [Pod/app, ResourceQuota/storage]
apiVersion: v1
kind: Namespace
metadata:
  name: team
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: storage
  namespace: team
spec:
  hard:
    requests.storage: 5Gi
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: Pod
metadata:
  name: app
  namespace: team
spec:
  containers:
    - name: app
      image: nginx:1.27
      volumeMounts:
        - name: scratch
          mountPath: /scratch
  volumes:
    - name: scratch
      ephemeral:
        volumeClaimTemplate:
          spec:
            storageClassName: fast
            accessModes:
              - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
