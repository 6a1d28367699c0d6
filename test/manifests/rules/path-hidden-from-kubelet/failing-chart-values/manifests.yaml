apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: local-path-provisioner, namespace: storage }
spec:
  chart:
    spec: { chart: local-path-provisioner, version: 0.0.31, sourceRef: { kind: HelmRepository, name: charts } }
  values:
    storageClass: { defaultVolumeType: local }
    nodePathMap:
      - node: DEFAULT_PATH_FOR_NON_LISTED_NODES
        paths: [/var/lib/volumes] # expect: error path-hidden-from-kubelet
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data }
spec:
  storageClassName: local-path
  accessModes: [ReadWriteOnce]
  resources: { requests: { storage: 1Gi } }
---
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts:
        - { name: data, mountPath: /data }
  volumes:
    - name: data
      persistentVolumeClaim: { claimName: data }
