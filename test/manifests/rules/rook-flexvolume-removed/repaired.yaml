apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: rook-ceph, namespace: rook-ceph }
spec:
  interval: 1h
  chart:
    spec: { chart: rook-ceph, version: v1.18.2, sourceRef: { kind: HelmRepository, name: rook } }
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts: [{ name: data, mountPath: /data }]
  volumes:
    - { name: data, persistentVolumeClaim: { claimName: data } }
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: rook-cephfs
  accessModes: [ReadWriteMany]
  resources: { requests: { storage: 10Gi } }
