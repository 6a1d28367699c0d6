import {
  claimNameOf,
  type Diagnostic,
  defineRule,
  isAppliedAsIs,
  isMounted,
  type PodVolume,
  type Volume,
} from '../../src/lint/engine/api.ts';
import { differences } from '../common/update/differences.ts';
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
        if (now && resolvedBefore(now, cluster, change)) continue;
        if (now && hasSameData(old, now)) {
          report(stillTaken(old, now, source));
          continue;
        }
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

/** A PV remembers its PVC even after that is deleted. A change that rewrites the claimRef shows that its author knows. */
function stillTaken(old: PodVolume, now: PodVolume, source: string): Diagnostic | undefined {
  const claim = now.claim?.value;
  const volume = claim?.binding.state === 'static' && claim.binding.candidates.length === 1 ? claim.volume : undefined;
  if (!claim || !volume || volume.name !== old.claim?.value?.volume?.name) return undefined;
  if (volume.spec.claimRef || volume.spec.persistentVolumeReclaimPolicy === 'Recycle') return undefined;
  return {
    at: now.reference,
    subject: old.claim.value,
    label: `was ${source}`,
    message: `${now.workload.title} will stay Pending: ${claim.title} needs PV ${volume.name}, which stays reserved for ${source}`,
    assumptions: ["nobody clears the PV's claimRef"],
    transition: { from: source, to: claim.title, effect: 'replaced' },
    help: "Keep the old name, or rename the PV too. Otherwise delete the old PVC, clear the PV's claimRef, and run kvlint accept.",
    related: [{ at: volume.field, label: 'bound before the change' }],
  };
}

/** The new claim is filled from a source, or takes over a PV by its name, or has a PV on the same disk or share. */
function hasSameData(old: PodVolume, now: PodVolume): boolean {
  const claim = now.claim?.value;
  if (!claim) return false;
  const volume = old.claim?.value?.volume;
  if (volume) return claim.volume !== undefined && isSameDisk(volume, claim.volume);
  return Boolean(claim.spec.dataSource || claim.spec.dataSourceRef || claim.spec.volumeName);
}

/** One path on two nodes is two disks. */
function isSameDisk(old: Volume, now: Volume): boolean {
  const isKept = (key: string) => differences(old.field.at('spec', key), now.field.at('spec', key)).length === 0;
  return old.name === now.name || (old.source !== undefined && isKept(old.source.type) && isKept('nodeAffinity'));
}
