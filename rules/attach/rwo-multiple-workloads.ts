import {
  colocationOf,
  defineRule,
  type ExclusiveUse,
  exclusiveDisks,
  holdsText,
  neverStalls,
  pairsOf,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { JOB_COMES_SECOND } from '../common/assumptions.ts';
import {
  assumedAttachmentOf,
  describeDisk,
  MULTI_ATTACH_SYMPTOMS,
  multiAttachEvent,
  relatedToDisk,
} from '../common/exclusive.ts';

export default defineRule({
  severity: 'error',
  summary: 'Workloads that may run on different nodes share a ReadWriteOnce volume',
  symptoms: MULTI_ATTACH_SYMPTOMS,
  check({ cluster, report, unchecked }) {
    for (const uses of exclusiveDisks(cluster)) {
      if (uses.length < 2) continue;
      // Pods that finish release the volume, so they take turns among themselves.
      const pairs = pairsOf(uses.toSorted((a, b) => Number(a.workload.finishes) - Number(b.workload.finishes)))
        .filter(([holder, guest]) => !holder.workload.finishes && !scalesOthers(guest.workload))
        .map(([holder, guest]) => ({
          holder,
          guest,
          colocation: colocationOf(holder.workload, guest.workload, cluster),
        }));
      const [pair] = ['apart', 'chance', 'unknown'].flatMap((kind) => pairs.filter((each) => each.colocation === kind));
      if (!pair || neverStalls(pair.guest.claim, cluster)) continue;
      const { holder, guest } = pair;
      const at = guest.volume.reference;
      if (pair.colocation === 'unknown' || (guest.uncertainty && pair.colocation === 'chance')) {
        unchecked(`a ReadWriteOnce PVC is shared, but ${guest.uncertainty ?? 'where its pods run cannot be told'}`, at);
        continue;
      }
      const [first, second] = [holder.workload, guest.workload];
      const cause = sharing(holder, guest, new Set(uses.map(({ workload }) => workload)).size - 2);
      const apart = {
        message: `${second.title} cannot run beside ${first.title}: they are kept on different nodes, but ${cause}`,
        help: 'Let both run on one node, give each a volume of its own, or use a ReadWriteMany StorageClass.',
        assumptions: [guest.uncertainty && assumedAttachmentOf(guest), second.kind === 'Job' && JOB_COMES_SECOND],
      };
      const message = `${second.title} will hang whenever it lands on another node than ${first.title}: ${cause}`;
      report({
        at,
        label: 'wants the volume too',
        ...(pair.colocation === 'apart' ? apart : { severity: 'warning', message, help: helpFor(first) }),
        symptom: multiAttachEvent(holder),
        related: [
          { at: holder.volume.reference, label: 'holds the volume' },
          ...relatedToDisk(holder),
          ...(holder.claim === guest.claim ? [] : relatedToDisk(guest)),
        ],
      });
    }
  },
});

/** A backup or a restore that stops the application first. */
function scalesOthers({ finishes, field }: Workload): boolean {
  const { resource } = field;
  const script = resource.source === 'inferred' && !resource.release ? resource.owner : resource;
  return finishes && holdsText(script?.value, /\b(?:kubectl|oc)\b.*(?: scale |"replicas")/);
}

function sharing(holder: ExclusiveUse, guest: ExclusiveUse, others: number): string {
  if (holder.claim !== guest.claim)
    return `${describeDisk(holder)} and ${describeDisk(guest)} are bound to one and the same disk`;
  return `${others > 0 ? `they and ${others} more` : 'both'} mount ${describeDisk(holder)}`;
}

function helpFor({ podLabels }: Workload): string {
  const [key, value] = Object.entries(podLabels)[0] ?? ['LABEL', 'VALUE'];
  return [
    'Use a ReadWriteMany StorageClass, or keep the pods on one node:',
    'affinity:',
    '  podAffinity:',
    '    requiredDuringSchedulingIgnoredDuringExecution:',
    '      - topologyKey: kubernetes.io/hostname',
    `        labelSelector: { matchLabels: { ${key}: ${JSON.stringify(value)} } }`,
  ].join('\n');
}
