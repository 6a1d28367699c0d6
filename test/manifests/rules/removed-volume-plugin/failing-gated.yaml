# kvlint: . --kubernetes-version 1.34
apiVersion: v1
kind: Pod
metadata: { name: app }
spec:
  containers:
    - name: app
      image: busybox:1.37
      volumeMounts: [{ name: data, mountPath: /data }]
  volumes:
    - { name: data, gitRepo: { repository: 'https://example.com/site.git' } } # expect: warning removed-volume-plugin
