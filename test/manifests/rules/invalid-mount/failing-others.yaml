apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: app:1
      volumeMounts:
        - { name: data, mountPath: /data }
        - { name: data, mountPath: /data } # expect: error invalid-mount
        - { name: data, mountPath: /a, subPath: a, subPathExpr: $(POD) } # expect: error invalid-mount
        - { name: data, mountPath: /b, mountPropagation: Bidirectional } # expect: error invalid-mount
        - { name: data, mountPath: /c, recursiveReadOnly: Enabled } # expect: error invalid-mount
  volumes:
    - { name: data, emptyDir: {} }
