# kvlint: . --complete
# unchecked: the values of release notes could not be told
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: notes, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  valuesFrom: [{ kind: Secret, name: notes }]
  values:
    controllers:
      notes:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
        replicas: 1
        strategy: RollingUpdate
    persistence:
      data: { storageClass: fast, accessMode: ReadWriteOnce, size: 1Gi }
---
apiVersion: v1
kind: Pod
metadata: { name: reader, namespace: apps }
spec:
  containers: [{ name: app, image: example/app }]
  volumes:
    - name: v0
      persistentVolumeClaim:
        claimName: notes-cache
