# kvlint: . --kubernetes-version 1.34
apiVersion: v1
kind: PersistentVolume
metadata: { name: share }
spec:
  capacity: { storage: 10Gi }
  accessModes: [ReadWriteOnce]
  rbd: { monitors: ['192.0.2.1:6789'], pool: kube, image: data } # expect: error removed-volume-plugin
