# kvlint: . --platform k0s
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
            - { name: pods, mountPath: /var/lib/k0s/kubelet/pods, mountPropagation: Bidirectional }
      volumes:
        - { name: pods, hostPath: { path: /var/lib/kubelet/pods } } # expect: error kubelet-root-mismatch
