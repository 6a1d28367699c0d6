apiVersion: v1 # expect: error kind-not-served
kind: StorageClass
metadata: { name: fast }
provisioner: disk.example.com
