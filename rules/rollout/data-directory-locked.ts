import {
  applicationsIn,
  defineRule,
  describeVolume,
  isSetUpWith,
  messageFor,
  type PodVolume,
  sourceTypeOf,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';
import { stopOldPodFirst } from '../common/strategy.ts';

export default defineRule({
  severity: 'warning',
  summary: 'Two pods of a server that locks its data directory run on one volume',
  symptoms: [
    'opening storage failed: lock DB directory: resource temporarily unavailable',
    'lock file "postmaster.pid" already exists',
    'Unable to lock ./ibdata1 error: 11',
    "Can't lock aria control file * for exclusive use",
    'Unable to lock the lock file: *. Another mongod instance is already running',
    'Failed to acquire lock on file .lock in *. A Kafka instance in another process or thread is using this directory.',
    'failed to obtain node locks, tried [*]; maybe these locations are not writable or multiple nodes were started',
    'db file is flocked by another process, or taking too long',
    'another etcd process is using * and holds the file lock',
    'Cannot lock file *. Another server instance in same directory is already running.',
    'Lock file has been locked by another process',
    'unable to lock level db at *: resource temporarily unavailable',
  ],
  check({ cluster, report }) {
    for (const application of applicationsIn(cluster)) {
      const { product, workload, mount, dataPath } = application;
      const { lock } = product;
      if (!lock || !mount?.volume || !mount.outlivesPod || isSetUpWith(application, lock.unless)) continue;
      if (lock.unless && application.hasUnseenSettings && product.externalDatabase) continue;
      if (mount.volume.isPerPod || mount.spec.subPathExpr || !reachesTwoPods(mount.volume)) continue;
      const { replicas, rollout } = workload;
      const isScaled = (replicas.max ?? 0) > 1;
      if (!isScaled && !rollout.keepsOldPods) continue;
      const cause = `${product.title} allows one process in ${dataPath}`;
      const scaling = {
        at: replicas.maxField,
        label: 'all on one directory',
        help: 'Run one replica, or use a StatefulSet with a claim template.',
      };
      report({
        ...(isScaled ? scaling : stopOldPodFirst(workload)),
        message: isScaled
          ? `the replicas of ${workload.title} will crash or corrupt their data: they share ${describeVolume(mount.volume)}, and ${cause}`
          : `an update of ${workload.title} will hang or corrupt its data: the new pod starts while the old one runs, and ${cause}`,
        symptom: messageFor(application, lock.message),
        related: [
          { at: mount.field.at('mountPath'), label: 'locked' },
          ...chainBehind(mount.volume, 'open to both pods'),
        ],
      });
    }
  },
});

/** Otherwise the second pod is stopped earlier, at scheduling or attach, or gets another node's directory. */
function reachesTwoPods(volume: PodVolume): boolean {
  const claim = volume.claim?.value;
  const { isOneNode } = volume.workload.placement;
  if (volume.claim && (!claim?.accessModes || claim.accessModes.includes('ReadWriteOncePod'))) return false;
  if (isOneNode || sourceTypeOf(volume) === 'hostPath') return isOneNode === true;
  return claim
    ? claim.backing.attaches === false || claim.accessModes?.includes('ReadWriteMany') === true
    : volume.type === 'nfs';
}
