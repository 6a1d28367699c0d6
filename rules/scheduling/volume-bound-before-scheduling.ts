import {
  constraintsOfVolume,
  defineRule,
  describeConstraint,
  keyOfConstraint,
  memoize,
  narrow,
  uniqueBy,
  type Volume,
} from '../../src/lint/engine/api.ts';
import { emptyAssuming, limitedWorkloads, PLACEMENT_SYMPTOMS, placementEvent } from '../common/nodes/placement.ts';

/** One volume for each place that the candidates are in. */
const samplesOf = memoize((volumes: readonly Volume[]) =>
  uniqueBy(volumes, (volume) => constraintsOfVolume(volume, false).map(keyOfConstraint).join()),
);

export default defineRule({
  severity: 'error',
  summary: 'Immediate binding can pick a PV that the pod cannot reach',
  symptoms: PLACEMENT_SYMPTOMS.slice(1),
  check({ cluster, report }) {
    for (const workload of limitedWorkloads(cluster)) {
      const { nodeSet, limits } = workload.placement;
      if (emptyAssuming(nodeSet, cluster) || (limits.length < 2 && nodeSet.constraints.length < 2 && !nodeSet.nodes))
        continue;
      for (const { volume: podVolume } of limits) {
        const claim = podVolume.claim?.value;
        const binding = claim?.binding;
        if (!claim || binding?.state !== 'static' || binding.isDelayed || binding.candidates.length < 2) continue;
        const emptyWith = (volume: Volume) =>
          emptyAssuming(constraintsOfVolume(volume, false).reduce(narrow, nodeSet), cluster);
        const unreachable = samplesOf(binding.candidates).find(emptyWith);
        const [constraint] = unreachable ? constraintsOfVolume(unreachable, false) : [];
        if (!unreachable || !constraint) continue;
        const place = `PV ${unreachable.name} on ${describeConstraint(constraint)}, where the pod cannot run`;
        const always = {
          message: `a pod of ${workload.title} will stay Pending: ${claim.title} binds ${place}`,
          help: 'Provide a PV for each replica on nodes where the pods can run.',
        };
        const byChance = {
          severity: 'warning',
          message: `a pod of ${workload.title} may stay Pending: ${claim.title} can bind ${place}`,
          help: 'Give the StorageClass volumeBindingMode: WaitForFirstConsumer, or tie the PVC to one PV with a claimRef.',
        } as const;
        report({
          at: podVolume.reference,
          label: 'bound without regard to the pod',
          ...(podVolume.isPerPod && binding.candidates.length <= claim.count ? always : byChance),
          assumptions: emptyWith(unreachable),
          symptom: placementEvent({ volume: podVolume, constraint }),
          related: [
            { at: claim.form === 'object' && claim.field, label: 'the PVC' },
            { at: constraint.field, label: 'out of reach' },
            { at: claim.storageClass.value?.field?.at('volumeBindingMode'), label: 'binds at once' },
          ],
        });
        break;
      }
    }
  },
});
