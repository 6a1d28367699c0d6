apiVersion: v1
kind: Pod
metadata:
  name: app
  annotations: { gke-gcsfuse/volumes: 'true' }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts: [{ name: data, mountPath: /data }]
  volumes:
    - { name: data, csi: { driver: gcsfuse.csi.storage.gke.io, volumeAttributes: { bucketName: atlas } } }
