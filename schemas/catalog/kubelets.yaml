- platform: talos
  sources:
    - siderolabs/talos 1.0 to 1.14, internal/app/machined/pkg/system/services/kubelet.go
    - siderolabs/talos@a1b8bd612:pkg/machinery/constants/constants.go
    - siderolabs/kubelet@7128711:Dockerfile
  mounts:
    - { path: /var/lib/kubelet }
    - { path: /var/mnt, since: "1.10" }
    - { path: /dev }
    - { path: /sys }
    - { path: /run }
    - { path: /var/run }
    - { path: /lib/modules }
    - { path: /etc/kubernetes }
    - { path: /etc/cni }
    - { path: /etc/machine-id }
    - { path: /etc/os-release }
    - { path: /var/lib/containerd }
    - { path: /var/log/containers }
    - { path: /var/log/pods }
    - { path: /usr/libexec/kubernetes, before: "1.14" }
  imageFolders:
    &debian [
      /,
      /boot,
      /home,
      /media,
      /mnt,
      /opt,
      /root,
      /srv,
      /tmp,
      /var,
      /var/cache,
      /var/lib,
      /var/local,
      /var/log,
      /var/opt,
      /var/spool,
      /var/tmp,
    ]
  systemTrees: &system [/bin, /dev, /etc, /lib, /lib64, /proc, /sbin, /usr]
  volumeRoot: /var/mnt
  documentsSince:
    UserVolumeConfig: "1.10"
    ExistingVolumeConfig: "1.11"
    RawVolumeConfig: "1.11"
    ExternalVolumeConfig: "1.13"
    KubeletConfig: "1.14"
  featuresSince: { volumeType: "1.12", severalDocuments: "1.12", noFlexVolume: "1.14" }
  host:
    writable: [/var, /opt, /etc/cni, /etc/kubernetes, /usr/libexec/kubernetes]
    inMemory: [/run, /var/run, /tmp, /system, /dev/shm]
    shipped: [/bin, /boot, /dev, /etc, /lib, /lib64, /proc, /root, /sbin, /sys, /usr]
    stock:
      /etc:
        [ca-certificates, cdi, containerd, cri, extensions.yaml, hosts, iscsi, localtime, lvm, machine-id, multipath,
         multipath.conf, nfsmount.conf, nvme, os-release, pki, resolv.conf, selinux, ssl, udev, zfs]
    empty: [/, /mnt]

- platform: rke
  sources:
    - rancher/rke@40c5dd46:cluster/plan.go
  mounts:
    - { path: /var/lib/kubelet }
    # Where RKE moves the kubelet on RancherOS, CoreOS and Flatcar.
    - { path: /opt/rke/var/lib/kubelet }
    - { path: /var/lib/rancher }
    - { path: /var/lib/docker }
    - { path: /var/lib/calico }
    - { path: /var/lib/cni }
    - { path: /var/lib/cri-dockerd }
    - { path: /etc/kubernetes }
    - { path: /etc/ceph }
    - { path: /etc/cni }
    - { path: /opt/cni }
    - { path: /sys }
    - { path: /run }
    - { path: /var/run }
    - { path: /var/log/containers }
    - { path: /var/log/pods }
  imageFolders: *debian
  systemTrees: *system

- platform: typhoon
  sources:
    - poseidon/typhoon@21428170:bare-metal/flatcar-linux/kubernetes/worker/butane/worker.yaml
  mounts:
    - { path: /var/lib/kubelet }
    - { path: /var/lib/containerd }
    - { path: /run }
    - { path: /var/run }
    - { path: /var/log }
    - { path: /opt/cni/bin }
    - { path: /etc/kubernetes }
    - { path: /etc/cni/net.d }
    - { path: /lib/modules }
    - { path: /sys }
  imageFolders: *debian
  systemTrees: *system
