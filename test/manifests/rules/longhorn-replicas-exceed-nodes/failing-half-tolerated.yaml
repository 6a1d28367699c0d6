apiVersion: v1
kind: Node
metadata: { name: alder, labels: { kubernetes.io/hostname: alder } }
spec:
  taints: [{ key: node-role.kubernetes.io/control-plane, effect: NoSchedule }]
---
apiVersion: v1
kind: Node
metadata: { name: birch, labels: { kubernetes.io/hostname: birch } }
---
apiVersion: v1
kind: Node
metadata: { name: cedar, labels: { kubernetes.io/hostname: cedar } }
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: longhorn, namespace: storage }
spec:
  chart:
    spec: { chart: longhorn, version: 1.9.1, sourceRef: { kind: HelmRepository, name: charts } }
  values:
    longhornManager:
      tolerations: [{ operator: Exists }]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: replicated }
provisioner: driver.longhorn.io
parameters: { numberOfReplicas: "3" } # expect: warning longhorn-replicas-exceed-nodes
