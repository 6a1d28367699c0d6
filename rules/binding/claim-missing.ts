import {
  type Change,
  type Claim,
  type Cluster,
  claimNameOf,
  defineRule,
  type Field,
  groupBy,
  isDeclared,
  isUnresolved,
  lazy,
  listOf,
  MOST_COMPARED,
  mayShareNamespace,
  namesOf,
  nearMiss,
  type PodVolume,
  typoOf,
  unique,
  unsafeFix,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { assumedMissing } from '../common/assumptions.ts';
import { claimSubject } from '../common/chain.ts';
import { previousWorkload, resolvedBefore } from '../common/update/mounts.ts';

/** Nobody forgets this many PVCs. */
const MADE_ELSEWHERE_FROM = 4;

export default defineRule({
  severity: 'error',
  summary: 'A pod mounts a PVC that nothing creates in its namespace',
  symptoms: ['persistentvolumeclaim "*" not found'],
  check({ cluster, change, report, unchecked }) {
    const objects = lazy(() => cluster.claims.filter(({ form }) => form === 'object'));
    const byName = lazy(() => groupBy(objects(), ({ name }) => name));
    const byNamespace = lazy(() => groupBy(objects(), ({ namespace }) => namespace));
    const removed = change?.removed('', 'PersistentVolumeClaim').map(({ resource }) => resource) ?? [];
    const missing = cluster.podVolumes.filter(
      ({ workload, claim }) => workload.replicas.max !== 0 && claim && claim.state !== 'found',
    );
    const byClaim = groupBy(missing, (volume) => claimSubject(volume.workload.namespace, volume.reference.value));
    // Where the files define some PVCs, those that a gap may hide say nothing of how the rest are made.
    const lacking = [...byClaim.values()].filter(
      ([first]) => first?.claim?.state === 'unseen' || objects().length === 0,
    );
    const isHabit = lacking.length >= MADE_ELSEWHERE_FROM;
    for (const [subject, mounts] of byClaim) {
      const volume = mounts.find(({ field }) => !field.resource.hasUnknownPatch) ?? mounts[0];
      if (!volume?.claim) continue;
      const { workload, claim } = volume;
      const at = volume.reference;
      const name = String(at.value);
      // The base deployed it, so the cluster has it. Whether it keeps it is a matter of the update.
      if (removed.some((old) => old.name === name && mayShareNamespace(old.namespace, workload.namespace))) continue;
      const neighbours = byNamespace().get(workload.namespace)?.slice(0, MOST_COMPARED) ?? [];
      const namesakes = byName().get(name) ?? [];
      // The base is better evidence than any gap.
      const old = mounts.flatMap((mount) => resolvedBefore(mount, cluster, change) ?? [])[0];
      const isUsual = isHabit && claim.state === 'unseen' && !mounts.every((mount) => isAdded(mount, change));
      const doubt =
        claim.state === 'unknown' ? claim.reason : isUsual && 'so many are missing that they must be created elsewhere';
      if (!old && doubt && !isMistaken(at, workload, [...namesakes, ...neighbours], cluster)) {
        for (const mount of mounts) unchecked(`a mounted PVC was not found, and ${doubt}`, mount.reference);
        continue;
      }
      const others = mounts.filter((mount) => mount !== volume);
      const waiting = unique([volume, ...others].map((mount) => mount.workload.title));
      const where = workload.namespace ? ` in namespace ${workload.namespace}` : '';
      const { help, related, meant } = repairFor(name, neighbours, namesakes[0]);
      const pointAt = (other: Claim) => mounts.map(({ reference }) => ({ set: reference, to: other.name }));
      report({
        at,
        subject,
        assumptions: [
          assumedMissing(claim.state, old !== undefined),
          at.resource.hasUnknownPatch && 'the patch that was not read leaves the volume alone',
        ],
        // Patches add sidecars and settings, but hardly ever point a volume at another claim.
        despiteUnknownPatch: true,
        label: 'no such PVC',
        message: `${listOf(waiting, 'and', 3)} will stay Pending: nothing in these files creates PVC ${name}${where}`,
        symptom: `persistentvolumeclaim "${name}" not found`,
        help,
        transition: old && { from: `PVC ${claimNameOf(old)}`, to: `PVC ${name}`, effect: 'replaced' },
        related: [
          old && { at: old.reference, label: 'before the change' },
          related,
          ...others.map((mount) => ({ at: mount.reference, label: 'mounts it too' })),
        ],
        // Names such as tenant-a and tenant-b are no typos of each other when both are in use.
        fix: meant?.uses.length === 0 ? unsafeFix(`mount PVC ${meant.name}`, ...pointAt(meant)) : undefined,
      });
    }
  },
});

function isAdded({ workload, reference }: PodVolume, change: Change | undefined): boolean {
  if (!change?.hasBase) return false;
  return !previousWorkload(workload, change)?.volumes.some((old) => old.reference.value === reference.value);
}

/** A PVC of nearly this name, or an idle one in another namespace, is better evidence than a gap that might hide it. */
function isMistaken(at: Field, { namespace }: Workload, nearby: readonly Claim[], cluster: Cluster): boolean {
  const name = at.string();
  if (!name || isUnresolved(namespace) || isDeclared(name, cluster)) return false;
  const known = nearby.filter((claim) => !isUnresolved(claim.namespace));
  const idle = namesOf(known.filter(({ uses }) => uses.length === 0));
  return idle.includes(name) || (nearMiss(name, idle) ?? typoOf(name, namesOf(known))) !== undefined;
}

/** `meant` is the PVC that the name is a typo for. */
function repairFor(name: string, neighbours: readonly Claim[], namesake: Claim | undefined) {
  const typo = nearMiss(name, namesOf(neighbours));
  if (namesake && !typo) {
    return {
      help: `A pod can mount only PVCs of its own namespace, and ${name} is in ${namesake.namespace}. Put both in one namespace.`,
      related: { at: namesake.field.at('metadata', 'namespace'), label: 'the PVC is in this namespace' },
    };
  }
  const sharesWord = (claim: Claim) => claim.name.split('-')[0] === name.split('-')[0];
  const near = neighbours.find((claim) => (typo ? claim.name === typo : claim.uses.length === 0 && sharesWord(claim)));
  if (!near)
    return { help: 'Define the PVC. If it is created elsewhere, declare it in .kvlint.yaml or pass --cluster.' };
  return {
    help: `Did you mean ${near.name}? Otherwise define the PVC.`,
    related: { at: near.field, label: typo ? 'a PVC of nearly that name' : 'nothing mounts this PVC' },
    meant: typo ? near : undefined,
  };
}
