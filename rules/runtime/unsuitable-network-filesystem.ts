import {
  type Application,
  applicationsIn,
  assumedDriverOf,
  type Claim,
  claimOf,
  defineRule,
  isSetUpWith,
  isWithin,
  messageFor,
  storageKindOf,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

const TITLES = { nfs: 'NFS', smb: 'an SMB share', fuse: 'a FUSE mount of object storage' };

export default defineRule({
  severity: 'warning',
  summary: 'A database is kept on a network filesystem that it does not work on',
  symptoms: [
    'database is locked',
    'database disk image is malformed',
    'SQLITE_BUSY',
    'SQLite Error *: disk I/O error',
    'WiredTiger.wt: handle-open: open: Operation not permitted',
    'initdb: error: could not change permissions of directory "*": Operation not permitted',
    'FATAL: data directory "*" has wrong ownership',
    'FATAL: data directory "*" has invalid permissions',
    'FATAL: data directory "*" has group or world access',
    'could not link file *: Operation not supported',
    'InnoDB: Operating system error number * in a file operation',
    'java.nio.file.FileSystemException: *: Device or resource busy',
    'AlreadyClosedException: Underlying file changed by an external force',
    'compaction failed: corruption in segment *',
    'This filesystem is not supported and may lead to data corruption and data loss',
    'Cookie file * must be accessible by owner only',
    'slow fdatasync',
  ],
  check({ cluster, report }) {
    for (const application of applicationsIn(cluster)) {
      const { product, workload, mount, dataPath, hasUnseenSettings } = application;
      const { unsuitable, externalDatabase } = product;
      if (!unsuitable || !mount?.volume) continue;
      if (externalDatabase && (hasUnseenSettings || isSetUpWith(application, externalDatabase))) continue;
      const actual = storageKindOf(mount.volume, cluster);
      const storage = unsuitable.storage.find((kind) => kind === actual);
      const claim = claimOf(mount);
      if (!storage || hasOption(claim, unsuitable.unlessOption) || hasVolumeBelow(application)) continue;
      report({
        at: mount.field.at('mountPath'),
        label: `on ${TITLES[storage]}`,
        message: `${workload.title} may fail or corrupt its data: ${product.title} needs ${unsuitable.needs}, and ${dataPath} is on ${TITLES[storage]}`,
        assumptions: [assumedDriverOf(claim)],
        symptom: messageFor(application, unsuitable.message),
        help: `Keep ${dataPath} on a ReadWriteOnce block or node-local volume${externalDatabase ? ', or use a database server' : ''}.`,
        related: chainBehind(mount.volume, TITLES[storage]),
      });
    }
  },
});

function hasOption(claim: Claim | undefined, pattern: string | undefined): boolean {
  if (!claim || !pattern) return false;
  const list = claim.volume?.field.at('spec', 'mountOptions') ?? claim.storageClass.value?.field?.at('mountOptions');
  const options = list?.strings().flatMap((line) => line.split(',')) ?? [];
  return options.some((option) => new RegExp(pattern).test(option));
}

/** Another claim inside the data directory may be where the database really is. */
function hasVolumeBelow({ container, mount, dataPath = '' }: Application): boolean {
  return container.mounts.some(
    (each) => each.volume !== mount?.volume && each.volume?.claim && isWithin(each.path, dataPath),
  );
}
