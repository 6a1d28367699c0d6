apiVersion: example.com/v1
kind: Scanner
metadata: { name: central, namespace: apps }
spec:
  db: { persistence: { persistentVolumeClaim: { claimName: findings } } }
  template:
    spec:
      volumes:
        - { name: rules, persistentVolumeClaim: { claimName: rules } } # expect: warning claim-missing
