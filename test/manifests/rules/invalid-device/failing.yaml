apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeDevices: [{ name: data, devicePath: /dev/data }] # expect: error invalid-device
  volumes:
    - { name: data, emptyDir: {} }
