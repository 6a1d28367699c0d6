id: microk8s-hostpath
title: MicroK8s hostpath
provisioners: [microk8s.io/hostpath]
dynamic: true
attaches: false
scope: node
classNames: [microk8s-hostpath]
csi: false
storage: directory
volumeSource: hostPath
worldWritable: true
