- id: eks
  title: Amazon EKS
  classes:
    - name: gp2
      provisioner: kubernetes.io/aws-ebs
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: false
    - name: ebs-csi-default-sc
      provisioner: ebs.csi.aws.com
      default: true
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
      onlyWith: EBS CSI add-on with defaultStorageClass.enabled
- id: eks-auto
  title: Amazon EKS Auto Mode
  classes: []
- id: gke
  title: Google GKE
  classes:
    - name: standard-rwo
      provisioner: pd.csi.storage.gke.io
      default: true
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
    - name: premium-rwo
      provisioner: pd.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
    - name: standard
      provisioner: kubernetes.io/gce-pd
      default: false
      bindingMode: Immediate
      allowsExpansion: true
    - name: dynamic-rwo
      provisioner: pd.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
      onlyWith: some clusters; first version unknown
    - name: standard-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
      onlyWith: Filestore CSI add-on
    - name: premium-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
      onlyWith: Filestore CSI add-on
    - name: enterprise-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
      onlyWith: Filestore CSI add-on
    - name: enterprise-multishare-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
      onlyWith: Filestore CSI add-on
    - name: zonal-rwx
      provisioner: filestore.csi.storage.gke.io
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
      onlyWith: Filestore CSI add-on
- id: aks
  title: Azure AKS
  classes:
    - name: default
      provisioner: disk.csi.azure.com
      default: true
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
    - name: managed
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
    - name: managed-csi
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
    - name: managed-csi-premium
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
    - name: managed-premium
      provisioner: disk.csi.azure.com
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: true
    - name: managed-csi-premium-v2
      provisioner: disk.csi.azure.com
      default: false
      onlyWith: from 1.35
    - name: azurefile
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowsExpansion: true
    - name: azurefile-csi
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowsExpansion: true
    - name: azurefile-csi-premium
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowsExpansion: true
    - name: azurefile-premium
      provisioner: file.csi.azure.com
      default: false
      bindingMode: Immediate
      allowsExpansion: true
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
  classes:
    - name: do-block-storage
      provisioner: dobs.csi.digitalocean.com
      default: true
      bindingMode: Immediate
      allowsExpansion: true
    - name: do-block-storage-retain
      provisioner: dobs.csi.digitalocean.com
      default: false
      bindingMode: Immediate
      allowsExpansion: true
    - name: do-block-storage-xfs
      provisioner: dobs.csi.digitalocean.com
      default: false
      bindingMode: Immediate
      allowsExpansion: true
    - name: do-block-storage-xfs-retain
      provisioner: dobs.csi.digitalocean.com
      default: false
      bindingMode: Immediate
      allowsExpansion: true
- id: k3s
  title: k3s
  classes:
    - name: local-path
      provisioner: rancher.io/local-path
      default: true
      bindingMode: WaitForFirstConsumer
      allowsExpansion: false
- id: kind
  title: kind
  singleNode: true
  classes:
    - name: standard
      provisioner: rancher.io/local-path
      default: true
      bindingMode: WaitForFirstConsumer
      allowsExpansion: false
- id: minikube
  title: minikube
  singleNode: true
  classes:
    - name: standard
      provisioner: k8s.io/minikube-hostpath
      default: true
      bindingMode: Immediate
      allowsExpansion: false
    - name: csi-hostpath-sc
      provisioner: hostpath.csi.k8s.io
      default: false
      bindingMode: Immediate
      allowsExpansion: false
      onlyWith: add-on csi-hostpath-driver
    - name: local-path
      provisioner: rancher.io/local-path
      bindingMode: WaitForFirstConsumer
      allowsExpansion: false
      onlyWith: add-on storage-provisioner-rancher
- id: microk8s
  title: MicroK8s
  kubeletRoot: /var/snap/microk8s/common/var/lib/kubelet
  linksDefaultRoot: true
  classes:
    - name: microk8s-hostpath
      provisioner: microk8s.io/hostpath
      default: true
      bindingMode: WaitForFirstConsumer
      allowsExpansion: false
      onlyWith: add-on hostpath-storage
- id: docker-desktop
  title: Docker Desktop, kubeadm engine
  singleNode: true
  classes:
    - name: hostpath
      provisioner: docker.io/hostpath
      default: true
      bindingMode: Immediate
      allowsExpansion: false
- id: docker-desktop-kind
  title: Docker Desktop, kind engine
  singleNode: true
  classes:
    - name: standard
      provisioner: rancher.io/local-path
      default: true
      bindingMode: WaitForFirstConsumer
      allowsExpansion: false
    - name: hostpath
      provisioner: rancher.io/local-path
      default: false
      bindingMode: WaitForFirstConsumer
      allowsExpansion: false
- id: talos
  title: Talos Linux
  classes: []
- id: rke
  title: RKE
  classes: []
- id: rke2
  title: RKE2
  classes: []
- id: k0s
  title: k0s
  kubeletRoot: /var/lib/k0s/kubelet
  classes: []
- id: typhoon
  title: Typhoon
  classes: []
- id: k3d
  title: k3d
  classes:
    - {
        name: local-path,
        provisioner: rancher.io/local-path,
        default: true,
        bindingMode: WaitForFirstConsumer,
        allowsExpansion: false,
      }
