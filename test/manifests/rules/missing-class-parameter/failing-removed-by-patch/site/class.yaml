apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: ceph }
parameters:
  pool: # expect: warning missing-class-parameter
