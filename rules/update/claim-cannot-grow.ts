import {
  areInOneFile,
  CLAIM_SIZE,
  type Cluster,
  compareQuantities,
  defineRule,
  type Field,
  type Flaw,
  keepsLiveValue,
  type RuleContext,
  wasBound,
} from '../../src/lint/engine/api.ts';
import { CLAIM_IS_IMMUTABLE, type ClaimUpdate, claimUpdates, refusedUpdate } from '../common/update/updates.ts';

const NO_RESIZE =
  'only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize';

export default defineRule({
  severity: 'error',
  summary: 'A PVC grows while it is unbound, or its StorageClass does not allow expansion',
  symptoms: [
    `persistentvolumeclaims * is forbidden: ${NO_RESIZE}`,
    'spec: Forbidden: spec is immutable after creation except resources.requests* for bound claims',
  ],
  check(context) {
    for (const update of claimUpdates(context)) {
      const { was, claim, old, now } = update;
      if (!was.size || !claim.size || compareQuantities(claim.size, was.size) <= 0) continue;
      const difference = { old: old.at(...CLAIM_SIZE), now: now.at(...CLAIM_SIZE) };
      if (keepsLiveValue(difference.now)) continue;
      const isBound = wasBound(was, update.cluster);
      const ofClass = isBound === false ? undefined : classObstacle(update, context, difference.now);
      const mayBeUnbound = isBound === undefined && was.binding.state === 'waiting';
      if (!ofClass && isBound !== false && !mayBeUnbound) continue;
      const obstacle = ofClass ?? { ...UNBOUND, assumptions: [mayBeUnbound && 'no pod outside these files uses it'] };
      const cause = `it cannot grow from ${was.size.text} to ${claim.size.text} ${obstacle.cause}`;
      const diagnostic = refusedUpdate(difference, { ...obstacle, cause, error: CLAIM_IS_IMMUTABLE });
      const symptom = `persistentvolumeclaims "${claim.name}" is forbidden: ${NO_RESIZE}`;
      context.report(ofClass ? { ...diagnostic, symptom } : diagnostic);
    }
  },
});

const UNBOUND = {
  cause: 'before it is bound',
  help: 'A PVC that was never bound holds no data: delete it and apply again.',
};
const COPY = 'create a larger PVC under a new name and copy the data.';
const KEEP = `Keep the size: the PV may be larger than the request. Or ${COPY}`;

function classObstacle(
  update: ClaimUpdate,
  { cluster, unchecked }: RuleContext,
  at: Field,
): Omit<Flaw, 'at'> | undefined {
  const { was, now, cluster: before } = update;
  const name = was.className;
  if (name === '') return { cause: 'without a StorageClass', help: KEEP };
  const lookup = name === undefined ? undefined : cluster.findClass(name);
  const earlier = name === undefined ? undefined : before.findClass(name).value;
  const storageClass = lookup?.value ?? earlier;
  const flag = storageClass?.field?.at('allowVolumeExpansion');
  if (storageClass?.allowsExpansion === false) {
    return {
      cause: `since StorageClass ${name} does not allow expansion`,
      help: `If the driver can resize PVs, set allowVolumeExpansion: true on the StorageClass and apply that first. Otherwise ${COPY}`,
      related: [{ at: flag, label: 'allowVolumeExpansion is not true' }],
    };
  }
  if (flag && storageClass?.allowsExpansion) {
    if (earlier?.allowsExpansion !== false || !isAppliedLater(flag, now, cluster)) return undefined;
    return {
      // Within one file kubectl keeps the order. Helm, Flux and Argo CD put classes first.
      assumptions: [!areInOneFile(flag.resource, now.resource) && 'kubectl applies the files in this order'],
      cause: `until StorageClass ${name} allows expansion, and kubectl applies the StorageClass after the PVC`,
      help: 'Put the StorageClass before the PVC, or apply it in an earlier change.',
      related: [{ at: flag, label: 'applied too late' }],
    };
  }
  if (!storageClass && (lookup?.state === 'absent' || (lookup?.state === 'unseen' && was.binding.state === 'static'))) {
    const assumptions = [lookup.state !== 'absent' && { unless: 'the cluster has one' }];
    return { cause: `without a StorageClass ${name} that allows expansion`, assumptions, help: KEEP };
  }
  const step = 'state allowVolumeExpansion under existingClasses in .kvlint.yaml';
  if (!storageClass?.allowsExpansion)
    unchecked('a PVC grows, and whether its StorageClass allows that is not known', at, step);
  return undefined;
}

function isAppliedLater(flag: Field, claim: Field, cluster: Cluster): boolean {
  const isByKubectl = !claim.resource.appliedBy && claim.resource.source === 'written';
  return isByKubectl && cluster.orderOf(flag.resource) > cluster.orderOf(claim.resource);
}
