import {
  type Assumption,
  assumedDriverOf,
  type ExclusiveUse,
  nameInEvents,
  type RelatedLocations,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { SCALES_UP } from './assumptions.ts';
import { storageOf } from './chain.ts';

export const MULTI_ATTACH_SYMPTOMS = [
  'Multi-Attach error for volume',
  'Multi-Attach error for volume "*" Volume is already used by pod(s) *',
  'Multi-Attach error for volume "*" Volume is already exclusively attached to one node and can\'t be attached to another',
];
export const SINGLE_POD_SYMPTOMS = [
  'node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod',
  'node has pod using PersistentVolumeClaim with the same name and ReadWriteOncePod access mode',
];

export function multiAttachEvent({ claim, volume }: ExclusiveUse): string {
  const name = claim ? (claim.volume?.name ?? 'pvc-...') : volume.name;
  const { resource } = volume.workload.field;
  const pod =
    resource.kind === 'Pod' || resource.source === 'inferred' ? nameInEvents(resource) : `${resource.name}-...`;
  return `Multi-Attach error for volume "${name}" Volume is already used by pod(s) ${pod}`;
}

/** `the ReadWriteOnce claim data`. */
export function describeDisk({ claim, volume }: ExclusiveUse): string {
  if (claim?.field.resource.source === 'inferred') return `${claim.title}, a ReadWriteOnce one`;
  return claim ? `the ReadWriteOnce ${claim.title}` : `the ${volume.type} volume ${volume.name}`;
}

export function assumedAttachmentOf({ claim, uncertainty }: ExclusiveUse): Assumption | undefined {
  return uncertainty
    ? { that: `it is attached to one node at a time, although ${uncertainty}` }
    : assumedDriverOf(claim);
}

export function relatedToDisk({ claim, modeField }: ExclusiveUse): RelatedLocations {
  return [{ at: modeField, label: 'one node at a time' }, claim && storageOf(claim)];
}

/** The field that makes a workload run several pods at once, and how to speak of them. */
export function severalPodsOf({ kind, title, replicas }: Workload) {
  const { min = 0, max = 0, minField, maxField } = replicas;
  if (kind === 'DaemonSet') return { at: minField, label: 'a pod on every node', who: `the pods of ${title}` };
  if (min > 1) return { at: minField, label: `${min} pods, one volume`, who: `the ${min} replicas of ${title}` };
  if (max < 2) return undefined;
  return {
    at: maxField,
    label: `up to ${max} pods`,
    who: `up to ${max} replicas of ${title}`,
    assumptions: [SCALES_UP],
  };
}
