import { operatorFor, usesStorage } from '../catalog/operators.ts';
import type { Unchecked } from '../core/problem.ts';
import { type Release, releaseHeldBy } from '../core/release.ts';
import { isGenerated, type Resource } from '../core/resource.ts';
import type { Cluster, Workload } from '../model/types.ts';

/** Something the user wrote that creates or mounts claims. */
export interface StorageUser {
  readonly resource: Resource;
  /** In full, from its conventional keys alone, or not at all. */
  readonly reading: 'modelled' | 'conventions' | 'skipped';
  /** Why not in full. A release has said so while it was read. */
  readonly obstacle?: Pick<Unchecked, 'reason' | 'step'> | undefined;
  readonly release?: Release | undefined;
}

const READINGS = { rendered: 'modelled', modelled: 'modelled', inferred: 'conventions', unread: 'skipped' } as const;

/** The workloads, releases, custom resources and unmounted claims of a cluster, and how far each was understood. */
export function storageUsersIn(cluster: Cluster): StorageUser[] {
  const workloads = cluster.workloads
    .filter(({ field, volumes }) => !isGenerated(field.resource) && volumes.some(({ claim }) => claim))
    .map((workload): StorageUser => {
      const obstacle = obstacleTo(workload, cluster);
      return { resource: workload.field.resource, reading: obstacle ? 'skipped' : 'modelled', obstacle };
    });
  const claims = cluster.claims
    .filter(({ form, uses, field }) => form === 'object' && uses.length === 0 && !isGenerated(field.resource))
    .map(({ field }): StorageUser => ({ resource: field.resource, reading: 'modelled' }));
  const releases = cluster.releases
    .filter(({ reading }) => reading.hasStorage && reading.obstacle !== 'unaffected')
    .map((release): StorageUser => ({ resource: release.resource, reading: READINGS[release.reading.how], release }));
  return [...workloads, ...claims, ...releases, ...customUsers(cluster)];
}

function obstacleTo({ volumes, field }: Workload, { settings }: Cluster): StorageUser['obstacle'] {
  if (field.resource.hasUnknownPatch) {
    return { reason: 'a patch that could not be applied may change a workload that mounts storage' };
  }
  for (const { claim, spec } of volumes) {
    const isDeclared = settings.existingClaims.some(({ name }) => name === spec.persistentVolumeClaim?.claimName);
    if (claim?.state !== 'unknown' || isDeclared) continue;
    return {
      reason: `a mounted PVC was not found, and ${claim.reason}`,
      step: 'pass a cluster snapshot as --cluster, or name the PVC under existingClaims in .kvlint.yaml',
    };
  }
  return undefined;
}

function customUsers({ claims, workloads, target, settings }: Cluster): StorageUser[] {
  const mounting = workloads.filter(({ volumes }) => volumes.some(({ claim }) => claim));
  // The schema check may have copied a resource since it was expanded, but its origin stays the same.
  const sources = new Map<unknown, Resource['source']>();
  for (const { field } of [...claims, ...mounting]) {
    const { owner, source } = field.resource;
    if (owner && !releaseHeldBy(owner) && sources.get(owner.origin) !== 'inferred') sources.set(owner.origin, source);
  }
  return target.resources.flatMap((resource): StorageUser | [] => {
    if (resource.source !== 'written' && resource.source !== 'rendered') return [];
    const source = sources.get(resource.origin);
    if (source && (source !== 'inferred' || operatorFor(resource))) {
      return resource.release ? [] : { resource, reading: 'modelled' };
    }
    if (!usesStorage(resource)) return [];
    if (operatorFor(resource) || settings.snapshot) return resource.release ? [] : { resource, reading: 'modelled' };
    const reason = `kvlint does not know what the operator of ${resource.kind} (${resource.group}) makes of its storage settings`;
    const step = 'pass a cluster snapshot, which has the PVCs that it made, as --cluster';
    return { resource, reading: source ? 'conventions' : 'skipped', obstacle: { reason, step } };
  });
}
