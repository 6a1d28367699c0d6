apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      securityContext: { privileged: "${PRIVILEGED}" }
      volumeMounts:
        - { name: data, mountPath: /b, mountPropagation: Bidirectional }
  volumes:
    - { name: data, emptyDir: {} }
