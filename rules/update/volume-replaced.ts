import { claimNameOf, defineRule, isAppliedAsIs, isMounted, type PodVolume } from '../../src/lint/engine/api.ts';
import { counterpartOf, previousWorkload, resolvedBefore } from '../common/update/mounts.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A workload moves to another PVC or an emptyDir, or stops mounting its PVC',
  yieldsTo: ['claim-removed'],
  check({ cluster, change, report }) {
    for (const workload of change ? cluster.workloads : []) {
      const before = isAppliedAsIs(workload.field.resource) ? previousWorkload(workload, change) : undefined;
      for (const old of before?.volumes ?? []) {
        const source = sourceOf(old);
        if (!source || !isMounted(old) || workload.volumes.some((each) => sourceOf(each) === source && isMounted(each)))
          continue;
        const counterpart = counterpartOf(old, workload);
        const now = counterpart && isMounted(counterpart) ? counterpart : undefined;
        // The API server refuses to drop a claim template, and a pod does not start on a PVC that is missing.
        if (old.type === 'template' && counterpart?.type !== 'template') continue;
        if (now && (resolvedBefore(now, cluster, change) || hasSameData(old, now))) continue;
        if (workload.containers.some(({ field }) => field.at('volumeMounts').isPartlyUnknown) && !now) continue;
        const to = now ? (sourceOf(now) ?? `a volume of type ${now.type}`) : 'nothing';
        report({
          at: now && claimNameOf(now) ? now.reference : (counterpart?.field ?? workload.podField.at('volumes')),
          subject: old.claim?.value,
          label: now ? `was ${source}` : 'no longer mounted',
          message: `${workload.title} will start without its data: it ${now ? `mounts ${to} in place of` : 'no longer mounts'} ${source}`,
          assumptions: [now?.claim && 'the data is not copied first'],
          transition: { from: source, to, effect: 'replaced' },
          help: `Mount ${source} again, or copy its data first. If the data is meant to stay behind, run kvlint accept.`,
          related: [{ at: claimNameOf(old) ? old.reference : old.field, label: 'before the change' }],
        });
      }
    }
  },
});

function sourceOf(volume: PodVolume): string | undefined {
  const name = claimNameOf(volume);
  return volume.type === 'template' ? `claim template ${volume.name}` : name && `PVC ${name}`;
}

/** The new claim is filled from a source, or takes over a volume by its name. */
function hasSameData(old: PodVolume, now: PodVolume): boolean {
  const claim = now.claim?.value;
  if (!claim) return false;
  const volume = old.claim?.value?.volume?.name;
  if (volume) return volume === claim.volume?.name;
  return Boolean(claim.spec.dataSource || claim.spec.dataSourceRef || claim.spec.volumeName);
}
