apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: calm, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  values:
    controllers:
      calm:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
    persistence:
      data: { storageClass: fast, accessMode: ReadWriteOnce, size: 1Gi }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: rolling, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  values:
    controllers:
      rolling:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
        strategy: RollingUpdate # expect: warning rwo-rolling-update
    persistence:
      data: { storageClass: fast, accessMode: ReadWriteOnce, size: 1Gi }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: making-room, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  values:
    controllers:
      making-room:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
        strategy: RollingUpdate
        rollingUpdate: { unavailable: 1 }
    persistence:
      data: { storageClass: fast, accessMode: ReadWriteOnce, size: 1Gi }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: crowded, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  values:
    controllers:
      crowded:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
        replicas: 3 # expect: error rwo-multiple-replicas
    persistence:
      data: { storageClass: fast, accessMode: ReadWriteOnce, size: 1Gi }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: pinned, namespace: apps }
spec:
  chart: { spec: { chart: app-template, version: 4.1.1 } }
  values:
    controllers:
      pinned:
        containers: { app: { image: { repository: example/app, tag: '1' } } }
        replicas: 3
        pod: { nodeSelector: { kubernetes.io/hostname: a } }
    persistence:
      data: { storageClass: fast, accessMode: ReadWriteOnce, size: 1Gi }
