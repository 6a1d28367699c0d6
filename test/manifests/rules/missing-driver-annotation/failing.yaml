apiVersion: v1
kind: Pod
metadata: # expect: error missing-driver-annotation
  name: app
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts: [{ name: data, mountPath: /data }]
  volumes:
    - { name: data, csi: { driver: gcsfuse.csi.storage.gke.io, volumeAttributes: { bucketName: atlas } } }
