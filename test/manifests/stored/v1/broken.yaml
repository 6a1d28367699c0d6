apiVersion: v1
kind: Namespace
metadata: { name: broken }
spec: a: b
