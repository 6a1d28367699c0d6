import {
  argumentsOf,
  type Cluster,
  defineRule,
  driverSpecOf,
  fsGroupOf,
  isGenerated,
  isWithin,
  lazy,
  mayBePrepared,
  ownerFixedFor,
  type PodVolume,
  requestBehind,
  sourceTypeOf,
  traitsOf,
  unaidedWriterOf,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

const SYSTEM_PATHS = ['/dev', '/proc', '/sys', '/run', '/var/run', '/etc', '/tmp', '/var/log', '/lib', '/usr'];

export default defineRule({
  severity: 'warning',
  summary: 'A non-root container writes to a volume that fsGroup does not apply to',
  symptoms: [
    'Permission denied',
    'mkdir *: permission denied',
    'open *: permission denied',
    'EACCES: permission denied',
  ],
  check({ cluster, report }) {
    const hasDefaultFsType = lazy(() =>
      cluster.containers.flatMap(argumentsOf).some((word) => word.includes('default-fstype')),
    );
    for (const workload of cluster.workloads) {
      const fsGroup = fsGroupOf(workload);
      const kept = workload.volumes.filter(({ mounts }) =>
        mounts.some((mount) => mount.outlivesPod && mount.isWritable),
      );
      for (const volume of kept) {
        // With several volumes, fsGroup may well be meant for another one.
        const isMeantForIt = fsGroup.isSet && kept.length === 1;
        const reason =
          onHostPath(volume, fsGroup.isSet && kept.every((each) => sourceTypeOf(each) === 'hostPath')) ??
          (isMeantForIt ? onClaim(volume, cluster, hasDefaultFsType) : undefined);
        const writer = reason && unaidedWriterOf(volume);
        if (!writer || (volume.claim?.value && mayBePrepared(volume.claim.value))) continue;
        const { mount, user } = writer;
        report({
          at: fsGroup.isSet ? fsGroup : user.field,
          label: fsGroup.isSet ? `not applied to ${volume.name}` : `runs as ${user.title}`,
          message: `${workload.title} may not be able to write to ${mount.path} as ${user.title}: ${reason.cause}`,
          symptom: `mkdir ${mount.path}/...: permission denied`,
          help: reason.help,
          related: [
            { at: mount.field.at('mountPath'), label: 'mounted writable' },
            ...chainBehind(volume, 'keeps its owner and mode'),
          ],
        });
      }
    }
  },
});

function onHostPath(volume: PodVolume, reliesOnFsGroup: boolean) {
  const { path = '', type = '' } = (volume.claim?.value?.volume?.spec ?? volume.spec).hostPath ?? {};
  if (!path || SYSTEM_PATHS.some((system) => isWithin(path, system))) return undefined;
  // With any other type the path must exist, so someone has prepared it.
  if (type !== 'DirectoryOrCreate' && !(type === '' && reliesOnFsGroup)) return undefined;
  return {
    cause: `fsGroup is not applied to a hostPath, and ${path} is created for root alone`,
    help: 'Change its owner on the node or in an init container that runs as root, or use a local volume, which honours fsGroup.',
  };
}

function onClaim(volume: PodVolume, cluster: Cluster, hasDefaultFsType: () => boolean) {
  const claim = volume.claim?.value;
  if (claim?.backing.sourceType === 'nfs') {
    // Chart values carry fsGroup as boilerplate, and supplementalGroups shows that the export's owner was thought of.
    if (isGenerated(volume.field.resource) || volume.workload.pod.securityContext?.supplementalGroups) return undefined;
    return {
      cause: 'fsGroup is not applied to an nfs volume',
      help: 'Give the export to that user or group on the server, or mount it through csi-driver-nfs, which applies fsGroup.',
    };
  }
  if (!claim?.backing.provisioner) return undefined;
  const traits = traitsOf(claim, cluster);
  const object = driverSpecOf(claim.backing.provisioner, cluster);
  const policy = traits?.fsGroupPolicy ?? (object && (object.at('fsGroupPolicy').value ?? 'ReadWriteOnceWithFSType'));
  const bound = claim.volume;
  const request = requestBehind(claim, cluster);
  const setsOwner = ownerFixedFor(claim, cluster) || bound?.spec.csi?.volumeHandle?.includes(':fsap-');
  if (traits?.worldWritable || traits?.storage === 'fuse' || setsOwner || request.parameter('mountPermissions'))
    return undefined;
  const help = 'Set fsGroupPolicy: File on the CSIDriver, or change the owner in an init container that runs as root.';
  if (policy === 'None') return { cause: `driver ${claim.backing.provisioner} has fsGroupPolicy None`, help };
  if (policy !== 'ReadWriteOnceWithFSType') return undefined;
  if ((bound ?? claim).accessModes?.some((mode) => mode.startsWith('ReadWriteOnce')) === false) {
    return { cause: `driver ${claim.backing.provisioner} applies fsGroup only to ReadWriteOnce volumes`, help };
  }
  // A provisioner that is installed outside the files is taken to supply a default type.
  const lacksType = request.fsType === null && (bound !== undefined || (object !== undefined && !hasDefaultFsType()));
  if (!lacksType || (traits && traits.storage !== 'block')) return undefined;
  return {
    cause: `driver ${claim.backing.provisioner} applies fsGroup only to volumes that name a filesystem type`,
    help: bound ? 'Set csi.fsType on the PV.' : "Set csi.storage.k8s.io/fstype in the StorageClass's parameters.",
  };
}
