- title: Terraform
  names: \.(tf|tofu|tftpl|hcl)$
  step: &snapshot pass a cluster snapshot as --cluster, and list the sources under ignore in .kvlint.yaml
- title: Jsonnet
  names: \.(jsonnet|libsonnet)$
  step: &render lint its output, and list the sources under ignore in .kvlint.yaml
- title: CUE
  names: \.cue$
  step: *render
- title: KCL, Pkl, Dhall, Nickel, Starlark or Nix
  names: \.(k|pkl|dhall|ncl|star|nix)$|^Tiltfile$
  step: *render
- title: Ansible
  names: \.ya?ml$
  marker: '^[\s-]*((kubernetes\.core|community\.(kubernetes|okd)|redhat\.openshift)\.\w+|k8s|ansible\.builtin\.\w+):'
  step: *snapshot
- title: a template
  names: (?<!\.md)\.(j2|jinja2?|tpl|tmpl|gotmpl|template|erb|hbs|mustache|envsubst|in)$
  step: *render
- title: Pulumi or cdk8s code
  names: \.(py|ts|js|mjs|go|cs|java)$
  marker: ^\s*(import|from|using|const|\w*\s*").*(pulumi|Pulumi|cdk8s)
  step: *render
# Operators and clients speak of claims too, so only a manifest that is spelt out counts.
- title: a script
  names: \.(sh|bash|ps1|py|rb|just|mk)$|^(Makefile|[Jj]ustfile|Jenkinsfile)$
  signs: 'kind["'']?\s*[:=]\s*["'']?(PersistentVolume(Claim)?|StorageClass)\b|(claimName|volumeClaimTemplates)["'']?\s*:|--set\S* +\S*(persistence|storageClass)'
  step: move the manifests into YAML files, or declare its releases in .kvlint.yaml
