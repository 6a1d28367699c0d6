# kvlint: . --complete
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: ConfigMap
metadata: { name: notes, namespace: apps }
data:
  values.yaml: |
    controllers:
      notes:
        replicas: 2 # expect: error rwo-multiple-replicas
    persistence:
      data: { storageClass: overridden }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: notes, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  valuesFrom: [{ kind: ConfigMap, name: notes }]
  values:
    controllers:
      notes:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
    persistence:
      data: { storageClass: fast, accessMode: ReadWriteOnce, size: 1Gi }
