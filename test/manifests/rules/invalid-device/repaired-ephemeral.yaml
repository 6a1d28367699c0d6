apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeDevices: [{ name: data, devicePath: /dev/data }]
  volumes:
    - { name: data, ephemeral: { volumeClaimTemplate: { spec: { accessModes: [ReadWriteOnce], volumeMode: Block, resources: { requests: { storage: 1Gi } } } } } }
