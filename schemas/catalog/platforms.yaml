- id: eks
  title: Amazon EKS
  nodeMarks:
    - { at: [metadata, labels, eks.amazonaws.com/nodegroup] }
    - { at: [metadata, labels, eks.amazonaws.com/compute-type] }
    - { at: [status, nodeInfo, kubeletVersion], matches: '-eks-' }
  cloud: aws
  hadDefaultBefore: "1.30"
  notes:
    - gp2 is the default only on clusters created before 1.30, and needs the EBS CSI driver. There is no gp3 class.
  versions: current in August 2026
  sources:
    - awsdocs/amazon-eks-user-guide@4d52b4d0:latest/ug/clusters/kubernetes-versions-standard.adoc
    - awsdocs/amazon-eks-user-guide@4d52b4d0:latest/ug/storage/ebs-csi-migration-faq.adoc
    - kubernetes-sigs/aws-ebs-csi-driver@429e202e:charts/aws-ebs-csi-driver/templates/ebs-csi-default-sc.yaml
    - https://github.com/2i2c-org/infrastructure/issues/2905
  classes:
    - name: gp2
      provisioner: kubernetes.io/aws-ebs
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false
      parameters: { type: gp2 }
    - name: ebs-csi-default-sc
      provisioner: ebs.csi.aws.com
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      onlyWith: EBS CSI add-on with defaultStorageClass.enabled

- id: eks-auto
  title: Amazon EKS Auto Mode
  variantOf: eks
  nodeMarks:
    - { at: [metadata, labels, eks.amazonaws.com/compute-type], matches: '^auto$' }
  objectMarks:
    - { group: eks.amazonaws.com, kind: NodeClass }
    - group: karpenter.sh
      kind: NodePool
      at: [spec, template, spec, nodeClassRef, group]
      matches: '^eks\.amazonaws\.com$'
  cloud: aws
  drivers: [ebs.csi.eks.amazonaws.com]
  notes:
    - No class is created for ebs.csi.eks.amazonaws.com.
  versions: current in August 2026
  sources:
    - awsdocs/amazon-eks-user-guide@4d52b4d0:latest/ug/automode/create-storage-class.adoc
  classes: []

- id: gke
  title: Google GKE
  nodeMarks:
    - { at: [metadata, labels, cloud.google.com/gke-nodepool] }
    - { at: [status, nodeInfo, kubeletVersion], matches: '-gke\.' }
  objectMarks:
    - { group: cloud.google.com, kind: ComputeClass }
  cloud: gcp
  drivers: [pd.csi.storage.gke.io]
  mounterResolvesServices: true
  notes:
    - Taken from cluster listings; a cluster may have more classes, or standard as its default.
  versions: current in August 2026
  sources:
    - kubectl get storageclass listings in public repositories
  classes:
    - name: standard-rwo
      provisioner: pd.csi.storage.gke.io
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      parameters: { type: pd-balanced }
    - name: premium-rwo
      provisioner: pd.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      parameters: { type: pd-ssd }
    - name: standard
      provisioner: kubernetes.io/gce-pd
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true
      parameters: { type: pd-standard }
    - name: dynamic-rwo
      provisioner: pd.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      onlyWith: some clusters; first version unknown
    - name: standard-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      onlyWith: Filestore CSI add-on
    - name: premium-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      onlyWith: Filestore CSI add-on
    - name: enterprise-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      onlyWith: Filestore CSI add-on
    - name: enterprise-multishare-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      onlyWith: Filestore CSI add-on
    - name: zonal-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      onlyWith: Filestore CSI add-on

- id: aks
  title: Azure AKS
  nodeMarks:
    - { at: [metadata, labels, kubernetes.azure.com/cluster] }
    - { at: [metadata, labels, kubernetes.azure.com/agentpool] }
  objectMarks:
    - { group: karpenter.azure.com, kind: AKSNodeClass }
  cloud: azure
  drivers: [disk.csi.azure.com, file.csi.azure.com]
  notes:
    - From 1.29 the disk classes of a cluster in several zones are zone-redundant.
  versions: current in August 2026
  sources:
    - MicrosoftDocs/azure-aks-docs@fb060abe6:articles/aks/concepts-storage.md
    - MicrosoftDocs/azure-aks-docs@fb060abe6:articles/aks/create-volume-azure-blob-storage.md
    - kubectl get storageclass listings in public repositories
  classes:
    - name: default
      provisioner: disk.csi.azure.com
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
    - name: managed
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
    - name: managed-csi
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
    - name: managed-csi-premium
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      parameters: { skuName: Premium_LRS }
    - name: managed-premium
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: true
      parameters: { skuName: Premium_LRS }
    - name: managed-csi-premium-v2
      provisioner: disk.csi.azure.com
      default: false
      onlyWith: from 1.35
    - name: azurefile
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true
    - name: azurefile-csi
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true
    - name: azurefile-csi-premium
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true
    - name: azurefile-premium
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true
    - name: azureblob-nfs-premium
      provisioner: blob.csi.azure.com
      default: false
      onlyWith: Blob CSI driver enabled
    - name: azureblob-fuse-premium
      provisioner: blob.csi.azure.com
      default: false
      onlyWith: Blob CSI driver enabled

- id: doks
  title: DigitalOcean Kubernetes
  nodeMarks:
    - { at: [metadata, labels, doks.digitalocean.com/node-id] }
    - { at: [metadata, labels, doks.digitalocean.com/node-pool] }
  cloud: digitalocean
  drivers: [dobs.csi.digitalocean.com]
  versions: current in August 2026
  sources:
    - digitalocean/csi-digitalocean@0711283d:deploy/kubernetes/releases/csi-digitalocean-dev/driver.yaml
  classes:
    - name: do-block-storage
      provisioner: dobs.csi.digitalocean.com
      default: true
      bindingMode: Immediate
      allowVolumeExpansion: true
    - name: do-block-storage-retain
      provisioner: dobs.csi.digitalocean.com
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true
    - name: do-block-storage-xfs
      provisioner: dobs.csi.digitalocean.com
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true
    - name: do-block-storage-xfs-retain
      provisioner: dobs.csi.digitalocean.com
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: true

- id: k3s
  title: k3s
  nodeMarks:
    - { at: [metadata, annotations, k3s.io/hostname] }
    - { at: [status, nodeInfo, kubeletVersion], matches: '\+k3s' }
    - { at: [metadata, labels, node.kubernetes.io/instance-type], matches: '^k3s$' }
    - { at: [spec, providerID], matches: '^k3s:' }
  versions: current in August 2026
  sources:
    - k3s-io/k3s@0362e38:manifests/local-storage.yaml
  classes:
    - name: local-path
      provisioner: rancher.io/local-path
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false

- id: kind
  title: kind
  nodeMarks:
    - { at: [spec, providerID], matches: '^kind:' }
  singleNode: true
  cloud: none
  notes:
    - Its local-path class is named standard.
  versions: current in August 2026
  sources:
    - kubernetes-sigs/kind@fed26882:pkg/build/nodeimage/const_storage.go
    - kubernetes-sigs/kind@fed26882:pkg/cluster/internal/create/actions/installstorage/storage.go
  classes:
    - name: standard
      provisioner: rancher.io/local-path
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false

- id: minikube
  title: minikube
  nodeMarks:
    - { at: [metadata, labels, minikube.k8s.io/name] }
  singleNode: true
  cloud: none
  versions: current in August 2026
  sources:
    - kubernetes/minikube@eb25dbc703:deploy/addons/storageclass/storageclass.yaml
    - kubernetes/minikube@eb25dbc703:pkg/minikube/assets/addons.go
    - kubernetes/minikube@eb25dbc703:deploy/addons/csi-hostpath-driver
    - kubernetes/minikube@eb25dbc703:deploy/addons/storage-provisioner-rancher
  classes:
    - name: standard
      provisioner: k8s.io/minikube-hostpath
      default: true
      bindingMode: Immediate
      allowVolumeExpansion: false
    - name: csi-hostpath-sc
      provisioner: hostpath.csi.k8s.io
      default: false
      bindingMode: Immediate
      allowVolumeExpansion: false
      onlyWith: add-on csi-hostpath-driver
    - name: local-path
      provisioner: rancher.io/local-path
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false
      onlyWith: add-on storage-provisioner-rancher

- id: microk8s
  title: MicroK8s
  nodeMarks:
    - { at: [metadata, labels, microk8s.io/cluster], matches: '^true$' }
  kubeletRoot: /var/snap/microk8s/common/var/lib/kubelet
  linksDefaultRoot: true
  versions: current in August 2026
  sources:
    - canonical/microk8s-core-addons@f689811:addons/hostpath-storage/storage.yaml
    - canonical/microk8s-core-addons@f689811:addons/hostpath-storage/enable
    - canonical/microk8s@d099c907:microk8s-resources/default-args/kubelet
    - canonical/microk8s@d099c907:snap/hooks/install
  classes:
    - name: microk8s-hostpath
      provisioner: microk8s.io/hostpath
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false
      onlyWith: add-on hostpath-storage

- id: docker-desktop
  title: Docker Desktop, kubeadm engine
  nodeMarks:
    - { at: [status, nodeInfo, osImage], matches: '^Docker Desktop$' }
  singleNode: true
  cloud: none
  versions: current in August 2026
  sources:
    - kubectl get storageclass listings in public repositories
  classes:
    - name: hostpath
      provisioner: docker.io/hostpath
      default: true
      bindingMode: Immediate
      allowVolumeExpansion: false

- id: docker-desktop-kind
  title: Docker Desktop, kind engine
  variantOf: kind
  nodeMarks:
    - { at: [spec, providerID], matches: '^kind://docker/desktop/' }
  singleNode: true
  cloud: none
  versions: current in August 2026
  sources:
    - kubectl get storageclass listings in public repositories
  classes:
    - name: standard
      provisioner: rancher.io/local-path
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false
    - name: hostpath
      provisioner: rancher.io/local-path
      default: false
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false

- id: talos
  title: Talos Linux
  nodeMarks:
    - { at: [status, nodeInfo, osImage], matches: '^Talos\b' }
  objectMarks:
    - { group: talos.dev, kind: ServiceAccount }
    - { group: tuppr.home-operations.com, kind: TalosUpgrade }
  podSecurity: { level: baseline, exemptNamespaces: [kube-system] }
  versions: 1.0 to 1.14
  sources:
    - siderolabs/talos@7a84d742b:internal/app/machined/pkg/system/services/kubelet.go
  classes: []

- id: rke
  title: RKE
  nodeMarks:
    - { at: [metadata, annotations, rke.cattle.io/internal-ip] }
  notes:
    - The kubelet root follows prefix_path.
  versions: "1.6"
  sources:
    - rancher/rke@40c5dd46:cluster/plan.go
  classes: []

- id: rke2
  title: RKE2
  nodeMarks:
    - { at: [status, nodeInfo, kubeletVersion], matches: '\+rke2' }
    - { at: [metadata, labels, node.kubernetes.io/instance-type], matches: '^rke2$' }
    - { at: [spec, providerID], matches: '^rke2:' }
  versions: current in August 2026
  sources:
    - rancher/rke2@6ce1a8019:pkg/executor/staticpod/staticpod.go
  classes: []

- id: k0s
  title: k0s
  nodeMarks:
    - { at: [status, nodeInfo, kubeletVersion], matches: '\+k0s' }
    - { at: [metadata, labels, node.k0sproject.io/role] }
  kubeletRoot: /var/lib/k0s/kubelet
  versions: current in August 2026
  sources:
    - k0sproject/k0s@dff90cee9a:docs/directories.md
  classes: []

- id: typhoon
  title: Typhoon
  versions: current in August 2026
  sources:
    - poseidon/typhoon@21428170:bare-metal/flatcar-linux/kubernetes/worker/butane/worker.yaml
  classes: []

- id: k3d
  title: k3d
  variantOf: k3s
  nodeMarks:
    - { at: [metadata, name], matches: '^k3d-.+-(?:server|agent)-\d+$' }
  cloud: none
  versions: current in August 2026
  sources:
    - k3s-io/k3s@0362e38:manifests/local-storage.yaml
  classes:
    - name: local-path
      provisioner: rancher.io/local-path
      default: true
      bindingMode: WaitForFirstConsumer
      allowVolumeExpansion: false

- id: openshift
  title: OpenShift
  nodeMarks:
    - { at: [metadata, labels, node.openshift.io/os_id] }
  objectMarks:
    - { group: route.openshift.io, kind: Route, serves: [spec, to, name] }
    - { group: apps.openshift.io, kind: DeploymentConfig }
    - { group: template.openshift.io, kind: Template }
    - { group: image.openshift.io, kind: ImageStream }
    - { group: build.openshift.io, kind: BuildConfig }
    - { group: project.openshift.io, kind: Project }
    - { group: user.openshift.io, kind: Group }
    - { group: config.openshift.io, kind: ClusterVersion }
    - { group: config.openshift.io, kind: OAuth }
    - { group: machineconfiguration.openshift.io, kind: MachineConfig }
  assignsIds: true
  hasOwnDefault: true
  notes:
    - Its classes depend on the infrastructure that it is installed on.
    - The restricted policy assigns runAsUser and fsGroup from the project's range.
  versions: OpenShift 4
  sources:
    - https://github.com/cryostatio/cryostat-operator/issues/247
  classes: []
