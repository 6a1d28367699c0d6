# note: A CronJob whose volumeMount names no volume is rejected at apply.
# outcome: fails
# stage: admission
# message: 'The CronJob "backup" is invalid: spec.jobTemplate.spec.template.spec.containers[0].volumeMounts[0].name: Not found: "date"'
# objects: [CronJob/backup]
apiVersion: batch/v1
kind: CronJob
metadata:
  name: backup
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: app
              image: nginx:1.27
              volumeMounts:
                - name: date
                  mountPath: /date
          volumes:
            - name: data
              emptyDir: {}
