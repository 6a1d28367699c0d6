# kvlint: . --platform microk8s
apiVersion: apps/v1
kind: DaemonSet
metadata: { name: csi-nfs-node, namespace: kube-system }
spec:
  selector: { matchLabels: { app: csi-nfs-node } }
  template:
    metadata: { labels: { app: csi-nfs-node } }
    spec:
      containers:
        - name: registrar
          image: registry.k8s.io/sig-storage/csi-node-driver-registrar:v2.13.0
          args: [--kubelet-registration-path=/var/lib/kubelet/plugins/csi-nfsplugin/csi.sock]
        - name: nfs
          image: registry.k8s.io/sig-storage/nfsplugin:v4.11.0
          securityContext: { privileged: true }
          volumeMounts:
            - { name: pods, mountPath: /var/snap/microk8s/common/var/lib/kubelet/pods, mountPropagation: None } # expect: warning kubelet-root-mismatch
      volumes:
        - { name: pods, hostPath: { path: /var/lib/kubelet/pods } }
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: nfs.csi.k8s.io
volumeBindingMode: WaitForFirstConsumer
parameters:
  server: filer.example.com
  share: /exports
