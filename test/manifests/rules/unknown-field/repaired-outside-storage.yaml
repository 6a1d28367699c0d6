apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      imagePolicy: Always
sops: { version: 3.9.0 }
