apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: copier
          image: registry.example.com/copier:1.4.2
          volumeMounts:
            - name: state # expect: error mount-without-volume
              mountPath: /source
              readOnly: true
