resources: [../base]
patches: [{ path: class.yaml }]
