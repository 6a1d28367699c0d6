version: v1alpha1
machine:
  type: worker
  network: { hostname: birch }
  install: { image: "factory.talos.dev/installer/0a1b:v1.11.5" }
