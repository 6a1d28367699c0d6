# note: Different containers may use the same mount path.
# outcome: healthy
apiVersion: v1
kind: Pod
metadata:
  name: app
spec:
  initContainers:
    - name: init
      image: busybox:1.37
      volumeMounts:
        - name: data
          mountPath: /data
  containers:
    - name: app
      image: nginx:1.27
      volumeMounts:
        - name: data
          mountPath: /data
  volumes:
    - name: data
      emptyDir: {}
