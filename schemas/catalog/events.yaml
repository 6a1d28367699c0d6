# What `kvlint explain` knows besides the rules. In symptoms and signs, * stands for what varies.

# What surrounds a message, and may be printed with it.
phrases:
  - x12 over 20m kubelet MountVolume.SetUp failed for volume
  - kubelet MountVolume.MountDevice failed for volume
  - default-scheduler attachdetach-controller persistentvolume-controller
  - "mount failed: exit status"
  - "Mounting command: mount Mounting arguments"
  - "preemption: Preemption is not helpful for scheduling"
  - failed to provision volume with StorageClass
  - Could not create volume
  - The StatefulSet The StorageClass The PersistentVolume The PersistentVolumeClaim
  - Error from server
  - Warning FailedScheduling

stages:
  - stage: update
    actor: the API server, which compares the object with the one it has
    signs: [is immutable, updates to statefulset spec, updates to parameters, error when applying patch, error when replacing]
    commands:
      - kubectl diff -f FILE
    warning: &dataLoss Deleting the PVC loses its data, unless the PV's reclaim policy is Retain. Check that, and take a backup, first.
  - stage: input
    actor: kubectl, before anything reaches the cluster
    signs: [error converting YAML]
    commands:
      - kubectl apply --dry-run=server -f FILE
  - stage: admission
    actor: the API server
    signs: [FailedCreate, strict decoding error, violates PodSecurity, exceeded quota, cannot be handled as]
    commands:
      - kubectl apply --dry-run=server -f FILE
      - kubectl get events -n NAMESPACE --field-selector reason=FailedCreate
  - stage: attach
    actor: the storage system, asked by the control plane
    signs: [FailedAttachVolume, AttachVolume.Attach failed, Multi-Attach]
    commands:
      - kubectl get pods -n NAMESPACE -o wide
      - kubectl get volumeattachments
      - kubectl describe pv VOLUME
  - stage: mount
    actor: "the node: its kubelet and the driver's node plugin"
    signs: [FailedMount, FailedMapVolume, MountVolume, MapVolume, Unable to attach or mount volumes]
    commands:
      - kubectl describe pod POD -n NAMESPACE
      - kubectl get pods -A --field-selector spec.nodeName=NODE
      - kubectl describe pv VOLUME
  - stage: binding
    actor: the control plane, whose volume controller matches PVCs to PVs
    signs: [FailedBinding, VolumeMismatch, unbound immediate PersistentVolumeClaims, storageclass.storage.k8s.io]
    commands:
      - kubectl describe pvc CLAIM -n NAMESPACE
      - kubectl get storageclasses,pv
    warning: *dataLoss
  - stage: provisioning
    actor: the storage system, through its driver's controller
    signs: [VolumeResizeFailed, ProvisioningFailed, ExternalProvisioning, failed to provision volume]
    commands:
      - kubectl describe pvc CLAIM -n NAMESPACE
      - kubectl describe storageclass CLASS
      - kubectl get csidrivers
  - stage: scheduling
    actor: the control plane, whose scheduler looks for a node that suits the pod and its volumes
    # The scheduler mostly refuses for reasons other than storage.
    signs: []
    commands:
      - kubectl describe pod POD -n NAMESPACE
      - kubectl get nodes --show-labels
      - kubectl describe pv VOLUME
    warning: *dataLoss
  - stage: runtime
    actor: the application, in its container
    signs: []
    commands:
      - kubectl logs POD -n NAMESPACE --all-containers --previous
      - kubectl describe pod POD -n NAMESPACE
    warning: *dataLoss
  - stage: rollout
    actor: the workload's controller, or Helm or Argo CD
    signs: []
    commands:
      - kubectl get pods,pvc -n NAMESPACE -o wide
      - kubectl get events -n NAMESPACE --sort-by=.lastTimestamp

causes:
  - id: waiting-for-first-consumer
    kind: normal
    stage: binding
    summary: A WaitForFirstConsumer PVC stays Pending until a pod that uses it is scheduled. If there is such a pod, read its events.
    symptoms: [waiting for first consumer to be created before binding, WaitForFirstConsumer]
  - id: waiting-for-pod
    kind: normal
    stage: binding
    summary: The PVC is bound once its pod has a node. If that takes long, read the pod's events.
    symptoms: [waiting for pod * to be scheduled]
  - id: provisioning-under-way
    kind: normal
    stage: provisioning
    summary: A provisioner has started work on the PVC.
    symptoms: [External provisioner is provisioning volume for claim, Successfully provisioned volume]
  - id: waiting-for-provisioner
    kind: normal
    stage: provisioning
    summary: Every dynamic PVC says this at first. It is a fault only if it lasts for minutes with no event from the provisioner.
    symptoms:
      - Waiting for a volume to be created either by the external provisioner * or manually by the system administrator
      - waiting for a volume to be created, either by external provisioner * or manually created by system administrator
  - id: waiting-for-ephemeral-claim
    kind: normal
    stage: scheduling
    summary: The PVC of an ephemeral volume is made just after its pod. If this lasts, look for a quota that refuses it.
    symptoms: [waiting for ephemeral volume controller to create the persistentvolumeclaim]
  - id: attached
    kind: normal
    stage: attach
    summary: The volume is attached, so earlier attach errors are over.
    symptoms: [AttachVolume.Attach succeeded for volume]
  - id: resize-under-way
    kind: normal
    stage: mount
    summary: The disk grows first, and its filesystem when a pod next has it mounted.
    symptoms:
      - Waiting for user to (re-)start a pod to finish file system resize of volume on node
      - Require file system resize of volume on node
      - External resizer is resizing volume
      - waiting for an external controller to expand this PVC

  - id: mount-timeout
    kind: consequence
    stage: mount
    summary: The kubelet says this whenever a volume is late. Another event usually gives the reason.
    symptoms:
      - "Unable to attach or mount volumes: unmounted volumes=[*]*: timed out waiting for the condition"
      - "Unable to attach or mount volumes: unmounted volumes=[*]*: context deadline exceeded"
      - 'MountVolume.SetUp failed for volume "*" : timed out waiting for the condition'
      - "Unable to mount volumes for pod *: timeout expired waiting for volumes to attach or mount"
  - id: claim-unbound
    kind: consequence
    stage: binding
    summary: The pod waits for a Pending PVC, which is normal for some seconds. The PVC's own events give the reason.
    symptoms: [pod has unbound immediate PersistentVolumeClaims, pod has unbound PersistentVolumeClaims]

  - id: binding-timeout
    kind: consequence
    stage: provisioning
    summary: The scheduler picked a node and gave up waiting for the volume. The PVC's own events give the reason.
    symptoms: ['running PreBind plugin "VolumeBinding": binding volumes']

  - id: config-source-missing
    kind: run-time
    stage: mount
    summary: A ConfigMap or Secret that the pod mounts is not in its namespace, or lacks a key that the volume lists.
    symptoms:
      - 'MountVolume.SetUp failed for volume "*" : configmap "*" not found'
      - 'MountVolume.SetUp failed for volume "*" : secret "*" not found'
      - references non-existent config key
      - references non-existent secret key
    commands:
      - kubectl get configmaps,secrets -n NAMESPACE
  - id: kubelet-cache-behind
    kind: run-time
    stage: mount
    summary: The kubelet has not caught up with the API server, or the pod is already being deleted. If it lasts, restart the kubelet.
    symptoms:
      - failed to sync configmap cache
      - failed to sync secret cache
      - 'MountVolume.SetUp failed for volume "*" : object "*" not registered'
      - 'MountVolume.SetUp failed for volume "*" : failed to fetch token'
  - id: driver-secret-missing
    kind: run-time
    stage: mount
    summary: The Secret that the StorageClass or the PV names for the driver is not there, or the driver may not read it.
    symptoms:
      - 'failed to find the secret * in the namespace * with error'
      - 'error getting secret * in namespace *: secrets "*" not found'
      - could not get secret * secrets "*" not found
    commands:
      - kubectl describe pv VOLUME
  - id: node-not-ready
    kind: run-time
    stage: attach
    summary: The node that has the volume is NotReady, so it cannot confirm the unmount. Once it is powered off for certain, the taint node.kubernetes.io/out-of-service releases its volumes.
    symptoms:
      - &attachedElsewhere Multi-Attach error for volume * Volume is already exclusively attached to one node and can't be attached to another
      - Multi-Attach error for volume * Volume is already used by pod(s)
      - Volume is already exclusively attached to one node
      - NodeNotReady
      - Node is not ready
      - Kubelet stopped posting node status
    commands:
      - kubectl get nodes
    warning: Do not force-delete the old pod or taint its node while the machine may still be running. Two nodes that write to one disk corrupt the filesystem.
  - id: stale-attachment
    kind: run-time
    stage: attach
    summary: A VolumeAttachment, or the storage system, still holds the volume for a node that no longer uses it. Kubernetes forces the detach after six minutes if that node is unhealthy.
    symptoms:
      - *attachedElsewhere
      - Multi-Attach error for volume * Volume is already used by pod(s)
      - volume attachment is being deleted
      - VolumeInUse * is already attached to an instance
      - RESOURCE_IN_USE_BY_ANOTHER_RESOURCE
      - disk * already attached to node
      - rbd image * is still being used
      - the volume is currently attached to different node
      - volume is already attached to a server
      - The disk resource * is already being used by
      - status must be 'available'. Currently in 'in-use'
      - persistentvolume * is still attached to node
      - Volume is already exclusively attached to one node
    commands:
      - kubectl get volumeattachments
    warning: Deleting the VolumeAttachment of a live node corrupts the filesystem. Make sure first that the node is off, or has unmounted the volume.
  - id: attach-slow
    kind: run-time
    stage: attach
    summary: The storage system did not finish attaching the disk in time. That often passes by itself; if not, the disk is stuck there and its own console says why.
    symptoms:
      - attachment timeout for volume
      - is attaching, can't finish within the alloted time
      - since volume is in "creating" state
      - "AttachVolume.Attach failed for volume *: rpc error: code = DeadlineExceeded"
    commands:
      - kubectl get volumeattachments
  - id: disk-in-other-zone
    kind: run-time
    stage: attach
    summary: The disk lies in another zone than the node. A PV that was written by hand needs a nodeAffinity for its zone.
    symptoms: [InvalidVolume.ZoneMismatch, cannot be attached to the VM because it is not in the same zone]
  - id: longhorn-volume-faulted
    kind: run-time
    stage: attach
    summary: The Longhorn volume is faulted, has no replica placed, or is still being detached, cloned or restored. Its PVC stays Bound all the while.
    symptoms: [volume * is not ready for workloads, volume is faulted, DetachedUnexpectedly, Engine of volume * dead unexpectedly]
    commands:
      - kubectl get volumes.longhorn.io VOLUME -n longhorn-system -o yaml
      - kubectl get replicas.longhorn.io,nodes.longhorn.io -n longhorn-system
    warning: Deleting the PVC or its replicas loses the data. Salvage the volume or restore a backup instead.
  - id: node-plugin-down
    kind: run-time
    stage: mount
    summary: The driver's node plugin is not running on this node, or has not registered. After a node starts, that passes within a minute.
    symptoms:
      - driver name * not found in the list of registered CSI drivers
      - CSINode * does not contain driver
      - "dial unix *csi.sock: connect: connection refused"
      - "dial unix *csi.sock: connect: no such file or directory"
      - transport endpoint is not connected
    commands:
      - kubectl get csinode NODE -o yaml
      - kubectl get daemonsets -A
  - id: controller-plugin-down
    kind: run-time
    stage: provisioning
    summary: The driver's controller is not running, or cannot reach the storage system.
    symptoms:
      - Waiting for a volume to be created either by the external provisioner * or manually by the system administrator
      - "failed to provision volume with StorageClass *: rpc error: code = DeadlineExceeded"
      - timed out waiting for external-attacher of * CSI driver to attach volume
    commands:
      - kubectl get pods -A --field-selector status.phase!=Running
  - id: driver-call-stuck
    kind: run-time
    stage: mount
    summary: An earlier call to the driver for this volume has not returned, mostly because the storage system cannot be reached. The driver's log has the first error.
    symptoms:
      - an operation with the given Volume ID * already exists
      - 'An operation with the given volume="*" is already in progress'
      - "MountVolume.MountDevice failed for volume *: rpc error: code = DeadlineExceeded"
      - "MountVolume.SetUp failed for volume *: rpc error: code = DeadlineExceeded"
    commands:
      - kubectl get pods -A --field-selector spec.nodeName=NODE
  - id: driver-not-authorised
    kind: run-time
    stage: provisioning
    summary: The driver's cloud identity lacks a permission or its credentials.
    symptoms:
      - "UnauthorizedOperation: You are not authorized to perform this operation"
      - WebIdentityErr
      - NoCredentialProviders
      - AuthorizationFailed * does not have authorization to perform action
      - does not have authorization to perform action
      - api error AccessDenied
      - AccessDeniedException
      - api error UnauthorizedOperation
      - "AuthFailure: AWS was not able to validate the provided access credentials"
      - Not authorized to perform sts
      - is not authorized to perform
      - failed to refresh cached credentials
      - no EC2 IMDS role found
      - InvalidIdentityToken
      - InvalidClientTokenId
      - InvalidAccessKeyId
      - ExpiredToken
      - "googleapi: Error 403: Required * permission"
      - Request had insufficient authentication scopes
      - could not find default credentials
      - Failed to refresh the Token for request
      - ManagedIdentityCredential authentication failed
      - "rpc error: code = Unauthenticated"
      - "rpc error: code = PermissionDenied"
      - Cannot complete login due to an incorrect user name or password
    commands:
      - kubectl get serviceaccounts -n kube-system
  - id: cloud-quota
    kind: run-time
    stage: provisioning
    summary: A quota of the cloud account is used up. Delete disks that nothing uses, or ask for a higher quota.
    symptoms:
      - QUOTA_EXCEEDED
      - QuotaExceeded
      - "Quota '*' exceeded. Limit"
      - VolumeLimitExceeded
      - MaxIOPSLimitExceeded
      - SnapshotLimitExceeded
      - AccessPointLimitExceeded
      - VolumeSizeExceedsAvailableQuota
      - Operation could not be completed as it results in exceeding approved * quota
      - Failed to locate a free GID for given file system
    commands:
      - kubectl get pv
  - id: cloud-throttled
    kind: run-time
    stage: provisioning
    summary: The cloud's API is limiting the driver's requests. The driver tries again by itself.
    symptoms:
      - RequestLimitExceeded
      - ThrottlingException
      - rateLimitExceeded
      - TooManyRequests
      - azure cloud provider throttled for operation
      - VolumeModificationRateExceeded
  - id: name-not-resolved
    kind: run-time
    stage: mount
    summary: DNS does not know the server's name. The node's own resolver is asked for a mount, not the cluster's. For EFS, check the file system's id, its mount target in this zone and the VPC's DNS settings.
    symptoms:
      - "mount.nfs: Failed to resolve server"
      - Failed to resolve "*" - check that your file system ID is correct
      - The file system mount target ip address cannot be found
      - "mount error: could not resolve address for"
      - "rpc error: * dial tcp: lookup *: no such host"
      - "rpc error: * dial tcp: lookup *: server misbehaving"
      - "rpc error: * Temporary failure in name resolution"
  - id: cloud-share-not-resolved
    kind: run-time
    stage: mount
    summary: This is the name of a cloud's file share, which resolves only inside the network that the share has an endpoint in.
    symptoms:
      - Failed to resolve server *.efs.*.amazonaws.com
      - Failed to resolve server *.core.windows.net
    rulesOut: [nfs-server-is-service]
  - id: storage-api-unreachable
    kind: run-time
    stage: provisioning
    summary: "The driver cannot reach the API of the storage system: it is down, a firewall is in the way, or its certificate is not trusted."
    symptoms:
      - "rpc error: code = * dial tcp *: i/o timeout"
      - "rpc error: code = * dial tcp *: connect: connection refused"
      - "rpc error: code = * dial tcp *: connect: no route to host"
      - "rpc error: code = * x509: certificate"
  - id: storage-exhausted
    kind: run-time
    stage: provisioning
    summary: The storage system has no room for the volume.
    symptoms:
      - node(s) did not have enough free storage
      - "rpc error: code = ResourceExhausted"
      - InsufficientVolumeCapacity
      - ZONE_RESOURCE_POOL_EXHAUSTED
      - Volume group * has insufficient free space
  - id: attachment-limit
    kind: run-time
    stage: scheduling
    summary: The nodes have as many disks attached as their machine type allows.
    symptoms: [node(s) exceed max volume count, AttachmentLimitExceeded, The maximum number of data disks allowed to be attached to a VM of this size]
  - id: claim-in-deletion
    kind: run-time
    stage: binding
    summary: The PVC is being deleted, and stays Terminating until no pod lists it. A finished pod of a Job counts too, until it is deleted.
    symptoms:
      - persistentvolumeclaim * is being deleted
      - PVC is being deleted
      - "Status: Terminating * Finalizers: * kubernetes.io/pvc-protection"
      - Terminating "*" RWO
      - Terminating "*" RWX
    commands:
      - kubectl describe pod POD -n NAMESPACE
    warning: The data goes with that pod. To keep it, set the PV's reclaim policy to Retain first, and leave the finalizer alone.
  - id: volume-in-deletion
    kind: run-time
    stage: binding
    summary: The PV is being deleted, and stays Terminating while a PVC is bound to it or its driver has not yet detached and deleted the disk.
    symptoms:
      - "Finalizers: * kubernetes.io/pv-protection * Status: Terminating"
      - "Status: Terminating * Finalizers: * kubernetes.io/pv-protection"
    commands:
      - kubectl describe pv VOLUME
      - kubectl get volumeattachments
  - id: volume-lost
    kind: run-time
    stage: binding
    summary: The PV that the PVC is bound to was deleted, or its volume in the storage system was.
    symptoms: [Bound claim has lost its PersistentVolume, "InvalidVolume.NotFound: The volume * does not exist", "rpc error: code = NotFound desc = Volume not found"]
  - id: share-unreachable
    kind: run-time
    stage: mount
    summary: The file server is down, cannot be reached from this node, or does not export that path to it.
    symptoms:
      - "mount.nfs: Connection timed out"
      - "mount.nfs: Connection refused"
      - "mount.nfs: No route to host"
      - "mount.nfs: access denied by server while mounting"
      - "mount.nfs: mounting * failed, reason given by server: No such file or directory"
      - Stale file handle
      - "mount.nfs: Network is unreachable"
      - "mount.nfs: Connection reset by peer"
      - "mount error(2): No such file or directory"
      - "mount error(112): Host is down"
      - "mount error(113): could not connect to"
      - "mount error(115): Operation now in progress"
      - "mount error: no mds server is up or the cluster is laggy"
      - "mount error: no mds (Metadata Server) is up"
      - "iscsiadm: Could not login to"
  - id: share-login-refused
    kind: run-time
    stage: mount
    summary: The SMB server refused the user name or the password in the volume's Secret, or its firewall does not admit this node.
    symptoms: ["mount error(13): Permission denied", STATUS_LOGON_FAILURE]
  - id: share-protocol-refused
    kind: run-time
    stage: mount
    summary: The server or the node's client does not take the version or another of the mount options.
    symptoms:
      - "mount.nfs: Protocol not supported"
      - "mount.nfs: requested NFS version or transport protocol is not supported"
      - "mount.nfs: rpc.statd is not running but is required for remote locking"
      - "mount error(95): Operation not supported"
    commands:
      - kubectl describe pv VOLUME
  - id: mount-helper-missing
    kind: run-time
    stage: mount
    summary: The node lacks the client for this filesystem, such as nfs-common or cifs-utils.
    symptoms: ["bad option; for several filesystems (e.g. nfs, cifs) you might need a /sbin/mount.* helper program", unknown filesystem type, "modprobe: FATAL: Module * not found"]
  - id: filesystem-damaged
    kind: run-time
    stage: mount
    summary: The filesystem is damaged, is not of the type that the volume names, or does not take one of its mount options.
    symptoms:
      - "'fsck' found errors on device * but could not correct them"
      - UNEXPECTED INCONSISTENCY; RUN fsck MANUALLY
      - wrong fs type, bad option, bad superblock
      - Structure needs cleaning
    warning: Take a snapshot before running fsck or xfs_repair, which discard what they cannot mend.
  - id: device-held-by-multipathd
    kind: run-time
    stage: mount
    summary: Something on the node holds the device. With Longhorn and other iSCSI storage that is usually multipathd.
    symptoms: [already mounted or mount point busy, is apparently in use by the system; will not make a filesystem here]
  - id: slow-ownership-change
    kind: run-time
    stage: mount
    summary: "The kubelet is applying fsGroup to very many files. fsGroupChangePolicy: OnRootMismatch skips that next time."
    symptoms:
      - Setting volume ownership for * and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow
      - Setting volume ownership for * is taking longer than expected
  - id: volume-full
    kind: run-time
    stage: runtime
    summary: The volume is out of space or inodes. A PVC can grow in place if its StorageClass allows expansion.
    symptoms: [No space left on device, Disk quota exceeded]
    commands:
      - kubectl exec POD -n NAMESPACE -- df -h
  - id: node-disk-pressure
    kind: run-time
    stage: runtime
    summary: The node's own disk is nearly full of images, logs, emptyDir volumes or files written outside any volume. The kubelet evicts the pods that use most beyond their ephemeral-storage request, and takes no new ones.
    symptoms:
      - "The node was low on resource: ephemeral-storage"
      - "The node was low on resource: inodes"
      - "The node had condition: [DiskPressure]"
      - untolerated taint {node.kubernetes.io/disk-pressure
      - NodeHasDiskPressure
      - Attempting to reclaim ephemeral-storage
      - FreeDiskSpaceFailed
    commands:
      - kubectl describe node NODE
  - id: ephemeral-limit-exceeded
    kind: run-time
    stage: runtime
    summary: The pod was evicted for writing more than its own limit to logs, emptyDir volumes or its container's filesystem. Raise the limit, or put that data on a PVC.
    symptoms:
      - Pod ephemeral local storage usage exceeds the total limit of containers
      - Container * exceeded its local ephemeral storage limit
      - Usage of EmptyDir volume * exceeds the limit
  - id: remounted-read-only
    kind: run-time
    stage: runtime
    summary: If it was writable before, the node lost its link to the disk and the kernel made the filesystem read-only. A new pod mounts it afresh.
    symptoms: [Read-only file system, Input/output error, Remounting filesystem read-only]

commonest:
  - claim-missing
  - class-missing
  - default-class-missing
  - no-matching-volume
  - rwo-rolling-update
  - rwo-multiple-replicas
  - volume-node-conflict
  - volume-node-unavailable
  - too-few-volumes
  - volumes-share-no-node
  - non-root-without-fsgroup
  - chown-not-permitted
  - driver-not-on-platform
  - migrated-plugin-without-driver
  - unknown-provisioner
  - path-hidden-from-kubelet
  - rwop-multiple-pods
  - anti-affinity-exceeds-nodes
  - claim-under-two-names
