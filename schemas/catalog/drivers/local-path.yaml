id: local-path
title: Rancher local-path
provisioners: [rancher.io/local-path, cluster.local/*local-path-provisioner]
namedBy:
  - { chart: local-path-provisioner, key: storageClass.provisionerName }
classNames: [local-path]
csi: false
volumeSource: hostPath
basePath: /opt/local-path-provisioner
dynamic: true
attaches: false
scope: node
storage: directory
worldWritable: true
snapshots: false
clones: false
configuredBy: nodePathMap
refusals:
  - fault: volume-mode
    when: { volumeMode: Block }
    because: makes no raw block devices
    message: "{provisioner} does not support block volume provisioning"
  - fault: access-mode
    when: { accessModes: [ReadOnlyMany, ReadWriteMany] }
    because: serves one node at a time and refuses {accessMode}
    message: NodePath only supports ReadWriteOnce and ReadWriteOncePod (1.22+) access modes
    liftedBy: sharedFileSystemPath
  - fault: selector
    when: { selector: true }
    because: refuses a PVC with a selector
    message: claim.Spec.Selector is not supported
    liftedBy: sharedFileSystemPath
  - fault: binding-mode
    when: { bindingMode: Immediate }
    because: must be told the node, and Immediate binding never picks one
    message: configuration error, no node was specified
    liftedBy: sharedFileSystemPath
  - fault: invalid-parameter
    when:
      {
        parameters:
          {
            pathPattern: { not: '(\{\{-? *\.PVC\.Namespace *-?\}\}/\{\{-? *\.PVC\.Name *-?\}\}/.*)?' },
            allowUnsafePathPattern: { not: "true" },
          },
        classAnnotations: { allowUnsafePathPattern: { not: "true" } },
      }
    because: keeps paths under the namespace and name of the PVC
    message: "pathPattern must start with {{ .PVC.Namespace }}/{{ .PVC.Name }}/: {value}"
    since: { image: local-path-provisioner, tag: v0.0.33 }
    help: 'Start it with {{ .PVC.Namespace }}/{{ .PVC.Name }}/, or set allowUnsafePathPattern: "true".'
versions: source of 2026-08-06
sources:
  - rancher/local-path-provisioner@9fa2a62e:main.go
  - rancher/local-path-provisioner@9fa2a62e:deploy/chart/local-path-provisioner/templates/_helpers.tpl
  - rancher/local-path-provisioner@9fa2a62e:provisioner.go
  - kubernetes-sigs/sig-storage-lib-external-provisioner@7b865eb:controller/controller.go
  - rancher/local-path-provisioner@9fa2a62e:README.md
