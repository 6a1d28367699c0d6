controllers:
  notes:
    replicas: 2 # expect: error rwo-multiple-replicas
    containers: { app: { image: { repository: example/app, tag: '1' } } }
persistence:
  data: { accessMode: ReadWriteOnce, size: 1Gi }
