apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: rook-ceph, namespace: kube-system }
spec:
  interval: 1h
  chart:
    spec:
      chart: rook-ceph
      version: v1.7.11
      sourceRef: { kind: HelmRepository, name: drivers }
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
    - { name: data, flexVolume: { driver: ceph.rook.io/rook, fsType: ceph } }
