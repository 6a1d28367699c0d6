# kvlint: . --complete
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata: { name: desk, namespace: apps }
spec:
  runStrategy: Always
  dataVolumeTemplates:
    - metadata: { name: desk-root }
      spec: { storage: { resources: { requests: { storage: 20Gi } } } }
  template:
    spec:
      volumes:
        - { name: root, dataVolume: { name: desk-root } }
        - { name: init, cloudInitNoCloud: {} }
        - name: home
          persistentVolumeClaim:
            claimName: desk-home # expect: error claim-missing
---
apiVersion: kubevirt.io/v1
kind: VirtualMachine
metadata: { name: off, namespace: apps }
spec:
  running: false
  template: { spec: { volumes: [{ name: root, dataVolume: { name: gone } }] } }
