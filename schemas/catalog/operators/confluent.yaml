title: Confluent for Kubernetes
source:
  - GoogleCloudPlatform/kubernetes-engine-samples@2b503651:streaming/kafka-confluent/manifests
resources:
  - { group: platform.confluent.io, kind: Kafka, claimNames: -NAME-\d+$, namesClasses: [spec.storageClass.name] }
  - { group: platform.confluent.io, kind: Zookeeper, claimNames: -NAME-\d+$, namesClasses: [spec.storageClass.name] }
