# What kvlint may print. A list of suspicious names would always miss one, so these lists name the harmless.

anywhere: [
  apiVersion, kind, namespace, enabled, replicas, replicaCount, minReplicas, maxReplicas, minReplicaCount, maxReplicaCount,
  parallelism, completions, concurrencyPolicy, podManagementPolicy, strategy, maxSurge, maxUnavailable, nodeName, topologyKey,
  fsGroup, fsGroupChangePolicy, runAsUser, runAsGroup, runAsNonRoot, supplementalGroups, readOnlyRootFilesystem, privileged,
  provisioner, reclaimPolicy, persistentVolumeReclaimPolicy, volumeBindingMode, allowVolumeExpansion, volumeMode, volumeName,
  volumeAttributesClassName, driverName, mountOptions, mountPath, mountPropagation, subPath, subPathExpr, devicePath, readOnly,
  fsType, hostPath, attachRequired, podInfoOnMount, fsGroupPolicy, volumeLifecycleModes, storageCapacity, requiresRepublish,
  seLinuxMount, whenDeleted, whenScaled, prune, secretName, ephemeral-storage, sizeLimit,
]

endings: [
  storageSize, volumeSize, pvcSize, diskSize, storageClass, storageClassName, accessMode, accessModes, claimName, pvcName,
  existingClaim, existingVolumeClaim,
]

within:
  - sections: [
      awsElasticBlockStore, azureDisk, azureFile, cephfs, cinder, csi, fc, flexVolume, gcePersistentDisk, glusterfs, hostPath,
      iscsi, local, nfs, portworxVolume, rbd, scaleIO, vsphereVolume, volumes, volumeMounts, volumeDevices, volumeClaimTemplates,
      volumeClaimTemplate, persistence, storage, claimRef, dataSource, dataSourceRef, extraMounts,
    ]
    keys: [
      name, path, type, size, medium, mode, defaultMode, optional, server, driver, volumeHandle, volumeID, pdName, partition,
      diskName, diskURI, cachingMode, shareName, secretNamespace, monitors, pool, image, endpoints, targetPortal, portals, iqn, lun,
      targetWWNs, wwids, iscsiInterface, volumePath, apiGroup, uid, source, destination, options, recursiveReadOnly,
    ]
  - { sections: [metadata, containers, initContainers, scaleTargetRef, target], keys: [name] }
  - { sections: [strategy, updateStrategy], keys: [type] }
  - { sections: &lists [resources, components, bases, patchesStrategicMerge], keys: *lists }
  - { sections: [spec, source, sources, patches], keys: [path] }
  - { sections: [requests, limits, capacity], keys: [storage] }
  - sections: [matchExpressions, matchFields, matchLabelExpressions, tolerations, taints]
    keys: [key, operator, values, value, effect]

freeForm: [data, stringData, binaryData, encryptedData, literals, env, envFrom, extraEnv, args, command, annotations, substitute]

driverMaps: [parameters, volumeAttributes, options]

driverKeys: ["*secret-name", "*secret-namespace", "*secretName", "*secretNamespace", csi.storage.k8s.io/fstype]

options: [
  acdirmax, acdirmin, acregmax, acregmin, actimeo, addr, cache, clientaddr, commit, context, data, dir_mode, dirmode, dmask, errors,
  file_mode, filemode, fmask, fsid, gid, iocharset, local_lock, lookupcache, max_channels, minorversion, mode, mountport, mountproto,
  mountvers, nconnect, nfsvers, port, prefix, proto, read_ahead_kb, ref, region, retrans, retry, rsize, sec, size, timeo, timeout,
  uid, umask, vers, version, wsize, xprtsec,
]

flags: [
  _netdev, ac, acl, allow_delete, allow_other, allow_overwrite, async, atime, barrier, bg, bind, brl, cto, debug, defaults, dev,
  diratime, dirsync, discard, exec, fg, flock, forcegid, forceuid, fsc, guest, hard, iam, implicit_dirs, inode64, intr, lazytime,
  lock, mfsymlinks, o, perm, private, rbind, rdirplus, rdma, read_only, relatime, resvport, ro, rprivate, rshared, rslave, rw, seal,
  serverino, shared, sharecache, sharesock, slave, soft, softerr, suid, sync, tcp, tls, udp, uuid, xattr,
]
