title: Prometheus operator
source:
  - prometheus-operator/prometheus-operator@14e14f790:Documentation/platform/storage.md
resources:
  - group: monitoring.coreos.com
    kind: Prometheus
    claimNames: -prometheus-NAME-shard-\d+-\d+$
    creates:
      - object:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: { name: prometheus-$(metadata.name) }
          spec:
            replicas: { $if: spec.replicas=0, $then: 0, $else: $(spec.replicas|=1) }
            selector: $(?)
            serviceName: $(?)
            podManagementPolicy: $(?)
            template:
              metadata:
                labels: { app.kubernetes.io/name: prometheus, app.kubernetes.io/instance: $(metadata.name) }
              spec:
                containers: $(?)
                securityContext: $(?)
                nodeSelector: $(spec.nodeSelector)
                affinity: $(spec.affinity)
                tolerations: $(spec.tolerations)
                volumes: $(spec.volumes)
            volumeClaimTemplates:
              - $if: [spec.storage.volumeClaimTemplate, not spec.storage.emptyDir, not spec.storage.ephemeral]
                $then:
                  metadata:
                    name:
                      $if: spec.storage.volumeClaimTemplate.metadata.name
                      $then: $(spec.storage.volumeClaimTemplate.metadata.name)
                      $else: prometheus-$(metadata.name)-db
                  spec:
                    ...: $(spec.storage.volumeClaimTemplate.spec)
                    accessModes: { $if: spec.storage.volumeClaimTemplate.spec.accessModes, $then: $(spec.storage.volumeClaimTemplate.spec.accessModes), $else: [ReadWriteOnce] }
                    storageClassName: $(spec.storage.volumeClaimTemplate.spec.storageClassName)
  - group: monitoring.coreos.com
    kind: PrometheusAgent
    claimNames: -prom-agent-NAME-shard-\d+-\d+$
    creates:
      - object:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: { name: prom-agent-$(metadata.name) }
          spec:
            replicas: { $if: spec.replicas=0, $then: 0, $else: $(spec.replicas|=1) }
            selector: $(?)
            serviceName: $(?)
            podManagementPolicy: $(?)
            template:
              metadata:
                labels: { app.kubernetes.io/name: prometheus-agent, app.kubernetes.io/instance: $(metadata.name) }
              spec:
                containers: $(?)
                securityContext: $(?)
                nodeSelector: $(spec.nodeSelector)
                affinity: $(spec.affinity)
                tolerations: $(spec.tolerations)
                volumes: $(spec.volumes)
            volumeClaimTemplates:
              - $if: [spec.storage.volumeClaimTemplate, not spec.storage.emptyDir, not spec.storage.ephemeral]
                $then:
                  metadata:
                    name:
                      $if: spec.storage.volumeClaimTemplate.metadata.name
                      $then: $(spec.storage.volumeClaimTemplate.metadata.name)
                      $else: prom-agent-$(metadata.name)-db
                  spec:
                    ...: $(spec.storage.volumeClaimTemplate.spec)
                    accessModes: { $if: spec.storage.volumeClaimTemplate.spec.accessModes, $then: $(spec.storage.volumeClaimTemplate.spec.accessModes), $else: [ReadWriteOnce] }
                    storageClassName: $(spec.storage.volumeClaimTemplate.spec.storageClassName)
  - group: monitoring.coreos.com
    kind: Alertmanager
    creates:
      - object:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: { name: alertmanager-$(metadata.name) }
          spec:
            replicas: { $if: spec.replicas=0, $then: 0, $else: $(spec.replicas|=1) }
            selector: $(?)
            serviceName: $(?)
            podManagementPolicy: $(?)
            template:
              metadata:
                labels: { app.kubernetes.io/name: alertmanager, app.kubernetes.io/instance: $(metadata.name) }
              spec:
                containers: $(?)
                securityContext: $(?)
                nodeSelector: $(spec.nodeSelector)
                affinity: $(spec.affinity)
                tolerations: $(spec.tolerations)
                volumes: $(spec.volumes)
            volumeClaimTemplates:
              - $if: [spec.storage.volumeClaimTemplate, not spec.storage.emptyDir, not spec.storage.ephemeral]
                $then:
                  metadata:
                    name:
                      $if: spec.storage.volumeClaimTemplate.metadata.name
                      $then: $(spec.storage.volumeClaimTemplate.metadata.name)
                      $else: alertmanager-$(metadata.name)-db
                  spec:
                    ...: $(spec.storage.volumeClaimTemplate.spec)
                    accessModes: { $if: spec.storage.volumeClaimTemplate.spec.accessModes, $then: $(spec.storage.volumeClaimTemplate.spec.accessModes), $else: [ReadWriteOnce] }
                    storageClassName: $(spec.storage.volumeClaimTemplate.spec.storageClassName)
  - group: monitoring.coreos.com
    kind: ThanosRuler
    creates:
      - object:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: { name: thanos-ruler-$(metadata.name) }
          spec:
            replicas: { $if: spec.replicas=0, $then: 0, $else: $(spec.replicas|=1) }
            selector: $(?)
            serviceName: $(?)
            podManagementPolicy: $(?)
            template:
              metadata:
                labels: { app.kubernetes.io/name: thanos-ruler, app.kubernetes.io/instance: $(metadata.name) }
              spec:
                containers: $(?)
                securityContext: $(?)
                nodeSelector: $(spec.nodeSelector)
                affinity: $(spec.affinity)
                tolerations: $(spec.tolerations)
                volumes: $(spec.volumes)
            volumeClaimTemplates:
              - $if: [spec.storage.volumeClaimTemplate, not spec.storage.emptyDir, not spec.storage.ephemeral]
                $then:
                  metadata:
                    name:
                      $if: spec.storage.volumeClaimTemplate.metadata.name
                      $then: $(spec.storage.volumeClaimTemplate.metadata.name)
                      $else: thanos-ruler-$(metadata.name)-data
                  spec:
                    ...: $(spec.storage.volumeClaimTemplate.spec)
                    accessModes: { $if: spec.storage.volumeClaimTemplate.spec.accessModes, $then: $(spec.storage.volumeClaimTemplate.spec.accessModes), $else: [ReadWriteOnce] }
                    storageClassName: $(spec.storage.volumeClaimTemplate.spec.storageClassName)
