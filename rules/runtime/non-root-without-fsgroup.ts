import {
  assignsIds,
  assumedDriverOf,
  type Claim,
  type Container,
  commandsOf,
  type Diagnostic,
  defineRule,
  firstOf,
  fsGroupOf,
  hintsAt,
  isBlank,
  isForOneNode,
  mayBePrepared,
  mayPrepare,
  nonRootUserOf,
  type PodVolume,
  securitySetting,
  setTo,
  traitsOf,
  unaidedWriterOf,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A non-root container writes to a new volume that belongs to root',
  symptoms: [
    'Permission denied',
    'mkdir *: permission denied',
    'cannot create directory *: Permission denied',
    'open *: permission denied',
    'EACCES: permission denied',
    'java.nio.file.AccessDeniedException',
    'GF_PATHS_DATA=* is not writable',
    'Can not write to *. Wrong volume permissions?',
    'initdb: error: could not change permissions of directory *: Operation not permitted',
  ],
  check({ cluster, report, unchecked }) {
    if (assignsIds(cluster)) return;
    for (const claim of cluster.claims) {
      if (!isBlank(claim) || claim.uses.some(setsFsGroup)) continue;
      const traits = traitsOf(claim, cluster);
      if (mayBePrepared(claim)) {
        if (!traits?.worldWritable) report(firstOf(claim.uses, givenToAnother));
        continue;
      }
      const writer = claim.uses.map(unaidedWriterOf).find(Boolean);
      if (!writer) continue;
      const { mount, user } = writer;
      const { workload } = mount.container;
      const policy = workload.podField.at('securityContext', 'fsGroupChangePolicy');
      // The policy says when to apply an fsGroup, so one was meant to be there.
      const isOwnerAssumed = !traits && (policy.isSet || (user.id !== undefined && looksLikeDisk(claim)));
      if (!traits && !isOwnerAssumed)
        unchecked('a non-root pod sets no fsGroup, and who owns its new volume is not known', mount.field);
      if (traits?.worldWritable !== false && !isOwnerAssumed) continue;
      const group = securitySetting(mount.container, 'runAsGroup').number() || user.id;
      report({
        at: user.field,
        label: `runs as ${user.title}`,
        message: `${workload.title} will not be able to write to ${mount.path}: ${claim.title} is a new volume${isOwnerAssumed ? '' : ' that belongs to root'}, and the pod sets no fsGroup`,
        assumptions: [
          isOwnerAssumed
            ? 'its StorageClass makes volumes that belong to root, as those of disks do'
            : assumedDriverOf(claim),
        ],
        symptom: `mkdir ${mount.path}/...: permission denied`,
        help: `Set fsGroup${group ? `: ${group}` : ''} in the pod's securityContext, or readOnly on the mount if nothing is written.`,
        related: [
          { at: mount.field.at('mountPath'), label: 'mounted writable' },
          policy.isSet ? { at: policy, label: 'has no effect without fsGroup' } : undefined,
          ...chainBehind(mount.volume, isOwnerAssumed ? 'decides the owner' : 'owner root, mode 0755'),
        ],
        fix: group ? setTo(fsGroupOf(workload), group, 'unsafe', `set fsGroup to ${group}`) : undefined,
      });
    }
  },
});

/** Ownership stays with the volume, so one pod that sets it serves all. A misplaced fsGroup is reported as such. */
function setsFsGroup({ workload }: PodVolume): boolean {
  const isMisplaced = ({ field }: Container) => field.at('securityContext', 'fsGroup').mayBeSet;
  return fsGroupOf(workload).mayBeSet || workload.containers.some(isMisplaced);
}

/** It asks for one node at a time, of a class whose name does not suggest a share or a folder. */
function looksLikeDisk(claim: Claim): boolean {
  const { className, storageClass } = claim;
  return (
    isForOneNode(claim) && storageClass.state !== 'found' && !!className && !hintsAt('unattachedStorage', className)
  );
}

/** An init container's chown names another user than the one that the application runs as. */
function givenToAnother({ mounts, workload }: PodVolume): Diagnostic | undefined {
  const commands = mounts.filter(mayPrepare).flatMap(({ container }) => commandsOf(container));
  const owners = commands
    .filter(([program]) => program === 'chown')
    .map((words) => words.slice(1).find((word) => !word.startsWith('-')) ?? '');
  const [owner] = owners;
  const main = workload.containers.find(({ isInit }) => !isInit);
  const mount = mounts.find((each) => each.container === main && each.isWritable);
  const user = mount && nonRootUserOf(mount.container);
  if (!user?.id || !mount || !owner || commands.some((words) => words.includes('chmod'))) return undefined;
  if (!owners.every((each) => /^\d+(?::\d+)?$/.test(each) && Number.parseInt(each, 10) !== user.id)) return undefined;
  return {
    at: user.field,
    label: `runs as ${user.title}`,
    message: `${workload.title} will not be able to write to ${mount.path} as ${user.title}: its chown gives the volume to ${owner}, and the pod sets no fsGroup`,
    symptom: `mkdir ${mount.path}/...: permission denied`,
    help: `Make the chown name user ${user.id}, or drop it and set fsGroup: ${user.id}.`,
    related: [{ at: mounts.find(mayPrepare)?.container.field.at('name'), label: 'changes the owner' }],
  };
}
