version: 1
failOn: warning
baseline: baseline.json
platform: kind
kubernetesVersion: 1.30
namespace: web
nodeConfig: []
complete: false
singleNode: true
existingClasses:
  - slow
  - { name: fast, provisioner: csi.example.com, default: true, bindingMode: WaitForFirstConsumer }
existingClaims: [data, web/media, { name: logs, namespace: web }]
drivers:
  - { id: example, title: Example, provisioners: [csi.example.com], dynamic: true, attaches: true, scope: zone }
ignore: [archive/]
rules:
  ineffective-ignore: error
targets:
  "**":
    rules: { local-volume-without-node-affinity: warning }
