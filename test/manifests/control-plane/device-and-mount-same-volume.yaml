# note: One container cannot use a volume as both device and mount.
# outcome: fails
# stage: admission
# message: |-
#   The Pod "app" is invalid: 
#   * spec.containers[0].volumeMounts[0].name: Invalid value: "data": must not already exist in volumeDevices
#   * spec.containers[0].volumeDevices[0].name: Invalid value: "data": must not already exist in volumeMounts
# objects: [Pod/app]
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
  volumeMode: Block
---
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  containers:
    - name: app
      image: nginx:1.27
      volumeMounts:
        - name: data
          mountPath: /data
      volumeDevices:
        - name: data
          devicePath: /dev/xvda
  volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
