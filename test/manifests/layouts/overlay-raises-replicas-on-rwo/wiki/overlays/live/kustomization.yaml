apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wiki
resources:
  - ../../base
namePrefix: live-
replicas:
  - name: wiki
    count: 3 # expect: error rwo-multiple-replicas
