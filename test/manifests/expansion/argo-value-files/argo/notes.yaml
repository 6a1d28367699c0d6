apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: notes, namespace: argocd }
spec:
  destination: { server: https://kubernetes.default.svc, namespace: apps }
  sources:
    - { repoURL: https://git.example.com/fleet.git, ref: fleet }
    - repoURL: ghcr.io/bjw-s-labs/helm
      chart: app-template
      targetRevision: 4.1.1
      helm:
        valueFiles: [$fleet/values/notes.yaml]
        parameters:
          - name: controllers.notes.replicas
            value: '2' # expect: error rwo-multiple-replicas
