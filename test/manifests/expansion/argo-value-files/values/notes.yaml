controllers:
  notes:
    replicas: 1
    containers: { app: { image: { repository: example/app, tag: '1' } } }
persistence:
  data: { accessMode: ReadWriteOnce, size: 1Gi }
