import {
  type Application,
  applicationsIn,
  assumedDriverOf,
  type Cluster,
  claimOf,
  type Diagnostic,
  defineRule,
  fsGroupOf,
  hasSubPath,
  isBlank,
  mayBePrepared,
  messageFor,
  nonRootUserOf,
  ownerFixedFor,
  traitsOf,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

const CANNOT_CHMOD = 'initdb: error: could not change permissions of directory "*": Operation not permitted';

export default defineRule({
  severity: 'warning',
  summary: 'A server must own its data directory, which the storage gives to another user',
  symptoms: [
    'FATAL: data directory "*" has wrong ownership',
    'The server must be started by the user that owns the data directory',
    'chown: changing ownership of *: Operation not permitted',
    CANNOT_CHMOD,
  ],
  check({ cluster, report }) {
    for (const application of applicationsIn(cluster)) {
      const { product, build, container, workload, mount } = application;
      const claim = claimOf(mount);
      const owner = ownerFixedFor(claim, cluster);
      if (!owner) report(onRootsDirectory(application, cluster));
      if (!mount || !claim || !owner) continue;
      const user = nonRootUserOf(container);
      const id = user ? user.id : build.chownsTo;
      const failure = user ? product.ownerMessage : "chown: changing ownership of '*': Operation not permitted";
      // An owner that the class names is the author's choice, unless the server runs as another.
      const isChosen =
        owner.id !== null &&
        (owner.id === undefined || [String(id), ...(user ? [] : ['0'])].includes(String(owner.id)));
      if (id === undefined || !failure || isChosen) continue;
      report({
        at: mount.field.at('name'),
        label: 'its owner cannot change',
        message: `${workload.title} will not start: ${product.title} must own its data directory as user ${id}, but ${claim.title} gives every file to ${owner.id ? `user ${owner.id}` : 'a user that the driver picks'}`,
        assumptions: [assumedDriverOf(claim)],
        symptom: messageFor(application, failure),
        help: `Use a block StorageClass, or set the StorageClass's uid and gid parameters to ${id} and run as that user.`,
        related: chainBehind(mount.volume, 'enforces one owner'),
      });
    }
  },
});

/** A mount point, a subPath included, is made by root, and fsGroup changes only its group. */
function onRootsDirectory(application: Application, cluster: Cluster): Diagnostic | undefined {
  const { product, build, container, workload, mount, dataPath } = application;
  const [claim, user] = [claimOf(mount), nonRootUserOf(container)];
  if (!product.ownerMessage || !build.chownsTo || !user || !mount || mount.path !== dataPath) return undefined;
  if (!claim || !isBlank(claim) || mayBePrepared(claim)) return undefined;
  const traits = traitsOf(claim, cluster);

  // A missing fsGroup and the lost+found at the root of a disk come first, and have rules of their own.
  const isReached = traits?.storage === 'directory' || (traits?.storage === 'block' && hasSubPath(mount));
  if (!isReached || (!traits.worldWritable && !fsGroupOf(workload).isSet)) return undefined;
  return {
    at: mount.field.at('mountPath'),
    label: 'belongs to root',
    message: `${workload.title} will not start on a new volume: ${product.title} must own its data directory as ${user.title}, but that is a mount point, which belongs to root`,
    assumptions: [assumedDriverOf(claim)],
    symptom: messageFor(application, CANNOT_CHMOD),
    help: `Set ${product.dataEnv?.[0] ?? 'the data directory'} to ${dataPath}/data, which the server then creates itself.`,
    related: [{ at: user.field, label: `runs as ${user.title}` }, ...chainBehind(mount.volume, 'creates it as root')],
  };
}
