import {
  cephClustersIn,
  classesOn,
  type Diagnostic,
  defineRule,
  fieldOf,
  poolOwnersIn,
  poolsOf,
  type Resource,
} from '../../src/lint/engine/api.ts';
import { CEPH_DRIVERS } from '../common/ceph/classes.ts';
import { type CephRefusal, daemonRefusals, dataDirRefusals, poolRefusal } from '../common/ceph/validation.ts';
import { dependentsOf, dependentsOfDriver } from '../common/chain.ts';

export default defineRule({
  id: 'rook-spec-refused',
  stage: 'provisioning',
  severity: 'error',
  summary: 'Rook will not create a CephCluster, pool or filesystem as it is written',
  symptoms: [
    'spec.mon.count in body should be less than or equal to *',
    'spec.mgr.count in body should be less than or equal to *',
    'error pool size is 1 and requireSafeReplicaSize is true, must be false',
    'both replication and erasure code settings cannot be specified',
    'invalid pool spec: both erasurecoded and replicated fields cannot be set at the same time',
    'invalid pool spec: either of erasurecoded or replicated fields should be set',
    'invalid pool spec: erasurecoded.datachunks needs minimum value of 2',
    'error pool size is * and replicasPerFailureDomain is *, size must be greater',
    'error replicasPerFailureDomain is * must be a factor of the replica count *',
    'refusing to deploy * monitors on the same host with host networking and allowMultiplePerNode is true',
    'user has specified valid nodes for storage, but dataDirHostPath is empty',
  ],
  check({ cluster, report }) {
    const refuse = ({ kind, name }: Resource, { cause, ...refusal }: CephRefusal, related: Diagnostic['related']) =>
      report({ ...refusal, message: `${kind} ${name} will not be set up: ${cause}`, related });
    const clusters = cephClustersIn(cluster);
    for (const ceph of clusters) {
      const spec = fieldOf(ceph, 'spec');
      for (const refusal of [
        ...daemonRefusals(spec),
        ...dataDirRefusals(spec, clusters.slice(0, clusters.indexOf(ceph))),
      ]) {
        refuse(ceph, refusal, dependentsOfDriver(cluster, ...CEPH_DRIVERS));
      }
    }
    for (const { resource, spec } of poolOwnersIn(cluster).flatMap(poolsOf)) {
      const refusal = spec.isPartlyUnknown ? undefined : poolRefusal(spec, resource.kind === 'CephBlockPool');
      if (refusal) refuse(resource, refusal, dependentsOf(classesOn(resource, cluster), cluster));
    }
  },
});
