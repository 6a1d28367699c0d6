names: [kube-prometheus-stack]
source:
  - prometheus-community/helm-charts@kube-prometheus-stack-88.5.3:charts/kube-prometheus-stack
fullnameLength: 26
reads:
  - prometheus.prometheusSpec.storageSpec.volumeClaimTemplate.spec
  - alertmanager.alertmanagerSpec.storage.volumeClaimTemplate.spec
  - thanosRuler.thanosRulerSpec.storage.volumeClaimTemplate.spec
  - grafana.persistence.storageClassName
  - grafana.persistence.accessModes
  - grafana.persistence.size
  - grafana.persistence.existingClaim
carries: [extraManifests.*]
defaults:
  prometheus: { enabled: true }
  alertmanager: { enabled: true }
  grafana:
    enabled: true
    replicas: 1
    deploymentStrategy: { type: RollingUpdate }
    persistence: { type: pvc, accessModes: [ReadWriteOnce], size: 10Gi }
creates:
  - when: [values.prometheus.enabled]
    object:
      apiVersion: { $if: values.prometheus.agentMode, $then: monitoring.coreos.com/v1alpha1, $else: monitoring.coreos.com/v1 }
      kind: { $if: values.prometheus.agentMode, $then: PrometheusAgent, $else: Prometheus }
      metadata:
        name: { $if: values.cleanPrometheusOperatorObjectNames, $then: $(release.fullname), $else: $(release.fullname)-prometheus }
      spec:
        replicas: $(values.prometheus.prometheusSpec.replicas)
        storage: $(values.prometheus.prometheusSpec.storageSpec)
        volumes: $(values.prometheus.prometheusSpec.volumes)
        volumeMounts: $(values.prometheus.prometheusSpec.volumeMounts)
        nodeSelector: $(values.prometheus.prometheusSpec.nodeSelector)
        affinity: $(values.prometheus.prometheusSpec.affinity)
        tolerations: $(values.prometheus.prometheusSpec.tolerations)
        securityContext: $(?)
  - when: [values.alertmanager.enabled]
    object:
      apiVersion: monitoring.coreos.com/v1
      kind: Alertmanager
      metadata:
        name: { $if: values.cleanPrometheusOperatorObjectNames, $then: $(release.fullname), $else: $(release.fullname)-alertmanager }
      spec:
        replicas: $(values.alertmanager.alertmanagerSpec.replicas)
        storage: $(values.alertmanager.alertmanagerSpec.storage)
        volumes: $(values.alertmanager.alertmanagerSpec.volumes)
        volumeMounts: $(values.alertmanager.alertmanagerSpec.volumeMounts)
        nodeSelector: $(values.alertmanager.alertmanagerSpec.nodeSelector)
        affinity: $(values.alertmanager.alertmanagerSpec.affinity)
        tolerations: $(values.alertmanager.alertmanagerSpec.tolerations)
        securityContext: $(?)
  - when: [values.thanosRuler.enabled]
    object:
      apiVersion: monitoring.coreos.com/v1
      kind: ThanosRuler
      metadata:
        name: { $if: values.cleanPrometheusOperatorObjectNames, $then: $(release.fullname), $else: $(release.fullname)-thanos-ruler }
      spec:
        replicas: $(values.thanosRuler.thanosRulerSpec.replicas)
        storage: $(values.thanosRuler.thanosRulerSpec.storage)
        volumes: $(values.thanosRuler.thanosRulerSpec.volumes)
        volumeMounts: $(values.thanosRuler.thanosRulerSpec.volumeMounts)
        nodeSelector: $(values.thanosRuler.thanosRulerSpec.nodeSelector)
        affinity: $(values.thanosRuler.thanosRulerSpec.affinity)
        tolerations: $(values.thanosRuler.thanosRulerSpec.tolerations)
        securityContext: $(?)

  - when: [values.grafana.enabled, values.grafana.persistence.enabled, values.grafana.persistence.type=pvc, not values.grafana.useStatefulSet, not values.grafana.persistence.existingClaim]
    object:
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { name: $(release.fullname.grafana) }
      spec: &grafanaClaim
        accessModes: $(values.grafana.persistence.accessModes)
        resources: { requests: { storage: $(values.grafana.persistence.size) } }
        storageClassName: $(values.grafana.persistence.storageClassName|)
        volumeName: $(values.grafana.persistence.volumeName|)
        selector: { $if: values.grafana.persistence.selectorLabels, $then: { matchLabels: $(values.grafana.persistence.selectorLabels) } }
  - when: [values.grafana.enabled, values.grafana.persistence.enabled, values.grafana.persistence.type=pvc, not values.grafana.useStatefulSet]
    object:
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: $(release.fullname.grafana) }
      spec:
        replicas: { $if: values.grafana.autoscaling.enabled, $then: $(?), $else: $(values.grafana.replicas) }
        strategy: $(values.grafana.deploymentStrategy)
        selector: { matchLabels: &grafanaLabels { app.kubernetes.io/name: grafana, app.kubernetes.io/instance: $(release.name) } }
        template:
          metadata: { labels: *grafanaLabels }
          spec: &grafanaPod
            containers: $(?)
            securityContext: $(?)
            nodeSelector: $(values.grafana.nodeSelector)
            affinity: $(values.grafana.affinity)
            tolerations: $(values.grafana.tolerations)
            volumes:
              - $if: [values.grafana.persistence.type=pvc, not values.grafana.useStatefulSet]
                $then:
                  name: storage
                  persistentVolumeClaim: { claimName: $(values.grafana.persistence.existingClaim|release.fullname.grafana) }
  - when: [values.grafana.enabled, values.grafana.persistence.enabled, values.grafana.persistence.type!=pvc, not values.grafana.persistence.existingClaim]
    object: &grafanaSet
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: { name: $(release.fullname.grafana) }
      spec:
        replicas: $(values.grafana.replicas)
        serviceName: $(?)
        selector: { matchLabels: *grafanaLabels }
        template: { metadata: { labels: *grafanaLabels }, spec: *grafanaPod }
        volumeClaimTemplates: [{ metadata: { name: storage }, spec: *grafanaClaim }]
  - when: [values.grafana.enabled, values.grafana.persistence.enabled, values.grafana.persistence.type=pvc, values.grafana.useStatefulSet, not values.grafana.persistence.existingClaim]
    object: *grafanaSet
