import {
  type Assumption,
  assumedDriverOf,
  type ExclusiveUse,
  nameInEvents,
  type RelatedLocations,
} from '../../src/lint/engine/api.ts';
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
