# note: Fractions, exponents, bare numbers, a plus sign and a leading dot are all valid quantities.
# outcome: healthy
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: disk.csi.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: fraction
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1.5Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: exponent
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1e9
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: bytes
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 1073741824
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: plus
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: +1Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: dot
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: .5Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: kilo
spec:
  storageClassName: fast
  accessModes:
    - ReadWriteOnce
  resources:
    requests:
      storage: 500000k
