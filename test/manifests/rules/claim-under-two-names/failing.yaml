apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: disk
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 10Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  containers:
    - name: main
      image: registry.example.com/notes:1.0
      volumeMounts:
        - { name: inputs, mountPath: /in, subPath: in }
        - { name: outputs, mountPath: /out, subPath: out }
  volumes:
    - name: inputs
      persistentVolumeClaim: { claimName: data }
    - name: outputs
      persistentVolumeClaim: { claimName: data } # expect: warning claim-under-two-names
