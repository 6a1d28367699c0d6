# unchecked: is remote and was not read
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: mirror
resources:
  - https://git.example.invalid/vendor/mirror//deploy?ref=v2.1.0
  - browser.yaml
