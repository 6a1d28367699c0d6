namespace: apps
helmCharts:
  - name: app-template
    repo: oci://ghcr.io/bjw-s-labs/helm
    version: 4.1.1
    releaseName: notes
    valuesFile: values.yaml
    valuesInline: { persistence: { data: { size: 2Gi } } }
