apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: rook-ceph, namespace: rook-ceph }
spec:
  interval: 1h
  chart:
    spec:
      chart: rook-ceph
      version: ${ROOK_VERSION}
      sourceRef: { kind: HelmRepository, name: rook }
---
apiVersion: v1
kind: Pod
metadata: { name: notes }
spec:
  containers:
    - name: main
      image: registry.example.com/notes:1.0
  volumes:
    - name: data
      flexVolume: { driver: ceph.rook.io/rook } # expect: warning rook-flexvolume-removed
