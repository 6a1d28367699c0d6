id: minikube-hostpath
title: minikube hostpath
provisioners: [k8s.io/minikube-hostpath]
dynamic: true
attaches: false
scope: node
csi: false
storage: directory
volumeSource: hostPath
worldWritable: true
