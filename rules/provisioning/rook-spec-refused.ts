import {
  CEPH_DRIVERS,
  cephClustersIn,
  classesOn,
  defineRule,
  describeObject,
  type Field,
  type Flaw,
  fieldOf,
  isErasureCoded,
  isWithinAny,
  poolOwnersIn,
  poolsOf,
  type RelatedLocations,
  type Resource,
} from '../../src/lint/engine/api.ts';
import { dependentsOf, dependentsOfDriver } from '../common/chain.ts';

const RESERVED = ['/etc/ceph', '/rook', '/var/log/ceph'];
const MOST_DAEMONS = Object.entries({ mon: 9, mgr: 5 });

const UNSAFE = 'error pool size is 1 and requireSafeReplicaSize is true, must be false';
const BOTH = 'both replication and erasure code settings cannot be specified';
const BOTH_IN_BLOCK_POOL = 'invalid pool spec: both erasurecoded and replicated fields cannot be set at the same time';
const NEITHER = 'invalid pool spec: either of erasurecoded or replicated fields should be set';
const ONE_CHUNK = 'invalid pool spec: erasurecoded.datachunks needs minimum value of 2';

export default defineRule({
  severity: 'error',
  summary: 'Rook will not create a CephCluster, pool or filesystem as it is written',
  symptoms: [
    'spec.mon.count in body should be less than or equal to *',
    'spec.mgr.count in body should be less than or equal to *',
    ...[UNSAFE, BOTH, BOTH_IN_BLOCK_POOL, NEITHER, ONE_CHUNK],
    'error pool size is * and replicasPerFailureDomain is *, size must be greater',
    'error replicasPerFailureDomain is * must be a factor of the replica count *',
    'refusing to deploy * monitors on the same host with host networking and allowMultiplePerNode is true',
    'user has specified valid nodes for storage, but dataDirHostPath is empty',
  ],
  check({ cluster, reportFlaw }) {
    const refuse = (resource: Resource, flaw: Flaw, related: RelatedLocations) =>
      reportFlaw(`${describeObject(resource)} will not be set up`, flaw, { related });
    const clusters = cephClustersIn(cluster);
    for (const ceph of clusters) {
      const spec = fieldOf(ceph, 'spec');
      const flaws = [...daemonRefusals(spec), ...dataDirRefusals(spec, clusters.slice(0, clusters.indexOf(ceph)))];
      for (const flaw of flaws) refuse(ceph, flaw, dependentsOfDriver(cluster, ...CEPH_DRIVERS));
    }
    for (const { resource, spec } of poolOwnersIn(cluster).flatMap(poolsOf)) {
      const refusal = spec.isPartlyUnknown ? undefined : poolRefusal(spec, resource.kind === 'CephBlockPool');
      if (refusal) refuse(resource, refusal, dependentsOf(classesOn(resource, cluster), cluster));
    }
  },
});

function daemonRefusals(spec: Field): Flaw[] {
  const refusals = MOST_DAEMONS.flatMap(([daemon, most]): Flaw[] => {
    const at = spec.at(daemon, 'count');
    const symptom = `spec.${daemon}.count in body should be less than or equal to ${most}`;
    return (at.number() ?? 0) > most
      ? [{ at, cause: `${daemon}.count can be ${most} at most`, symptom, help: `Lower ${daemon}.count.` }]
      : [];
  });
  const network = spec.at('network');
  const [shares, count] = [spec.at('mon', 'allowMultiplePerNode'), spec.at('mon', 'count')];
  const isOnHost =
    network.at('provider').value === 'host' ||
    (network.at('hostNetwork').value === true && !network.at('provider').value);
  const monitors = count.number() || 3;
  if (!isOnHost || shares.value !== true || count.isUnknown || monitors < 2) return refusals;
  const symptom = `refusing to deploy ${monitors} monitors on the same host with host networking and allowMultiplePerNode is true`;
  const cause = 'monitors on the host network cannot share a node';
  return [...refusals, { at: shares, cause, symptom, help: 'Set allowMultiplePerNode to false, or use one monitor.' }];
}

function dataDirRefusals(spec: Field, earlier: readonly Resource[]): Flaw[] {
  const at = spec.at('dataDirHostPath');
  const path = at.string();
  const help = 'Give each CephCluster a folder of its own, such as /var/lib/rook.';
  if (!path) {
    const usesNodes = spec.at('storage', 'useAllNodes').value === true || spec.at('storage', 'nodes', 0).isSet;
    const symptom = 'user has specified valid nodes for storage, but dataDirHostPath is empty';
    return usesNodes && !at.isUnknown
      ? [{ at, cause: "OSDs on the nodes' disks need a dataDirHostPath", symptom, help }]
      : [];
  }
  if (!path.startsWith('/')) return [{ at, cause: 'dataDirHostPath must be absolute', help }];
  if (isWithinAny(path, RESERVED)) return [{ at, cause: `Ceph's containers use ${path} for something else`, help }];
  // Only monitors keep their data directly in the folder. The rest lies below it, by namespace.
  const hasMonitorsOnHost = (cluster: Resource) => !fieldOf(cluster, 'spec', 'mon', 'volumeClaimTemplate').isSet;
  const rival = earlier.find(
    (other) =>
      hasMonitorsOnHost(at.resource) &&
      hasMonitorsOnHost(other) &&
      other.namespace !== at.resource.namespace &&
      fieldOf(other, 'spec', 'dataDirHostPath').value === path,
  );
  const cause = `its monitors will find the data of the CephCluster in ${rival?.namespace ?? 'another namespace'} on any node that they share`;
  return rival ? [{ at, cause, help, assumptions: ['monitors of both land on one node'] }] : [];
}

function poolRefusal(spec: Field, isBlockPool: boolean): Flaw | undefined {
  const [replicated, coded] = [spec.at('replicated'), spec.at('erasureCoded')];
  const [size = 0, perDomain = 0, ratio = 0] = ['size', 'replicasPerFailureDomain', 'targetSizeRatio'].map((key) =>
    replicated.at(key).number(),
  );
  const refusal = (at: Field, cause: string, help: string, symptom: string) => ({ at, cause, help, symptom });
  if (size > 0 && isErasureCoded(spec)) {
    const symptom = isBlockPool ? BOTH_IN_BLOCK_POOL : BOTH;
    return refusal(coded, 'a pool cannot be both replicated and erasure coded', 'Keep one of the two.', symptom);
  }
  if (size === 1 && replicated.at('requireSafeReplicaSize').value === true) {
    const help =
      'Keep more copies, or set requireSafeReplicaSize to false and accept that one failed disk loses the pool.';
    return refusal(replicated.at('size'), 'requireSafeReplicaSize forbids a single copy', help, UNSAFE);
  }
  if (size > 0 && perDomain > 0 && (size <= perDomain || size % perDomain !== 0)) {
    const symptom =
      size <= perDomain
        ? `error pool size is ${size} and replicasPerFailureDomain is ${perDomain}, size must be greater`
        : `error replicasPerFailureDomain is ${perDomain} must be a factor of the replica count ${size}`;
    const cause = `${size} copies do not divide into several failure domains of ${perDomain}`;
    return refusal(
      replicated.at('replicasPerFailureDomain'),
      cause,
      'Make size a multiple of it, and larger.',
      symptom,
    );
  }
  const chunks = coded.at('dataChunks');
  if (isBlockPool && chunks.value === 1)
    return refusal(chunks, 'erasure coding needs two data chunks', 'Use 2 or more, or a replicated pool.', ONE_CHUNK);
  if (!isBlockPool || !spec.isSet || size > 0 || ratio > 0 || isErasureCoded(spec)) return undefined;
  return refusal(replicated.at('size'), 'it is neither replicated nor erasure coded', 'Set replicated.size.', NEITHER);
}
