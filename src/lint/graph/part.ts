import { masked } from '../core/credentials.ts';
import type { Field } from '../core/field.ts';
import { formatPath } from '../core/json.ts';
import { formatReference, referenceTo } from '../engine/identity.ts';
import { sourceReleaseOf } from '../model/describe.ts';
import type { AccessMode, Claim, Volume, Workload } from '../model/types.ts';
import type { Finding } from '../report/types.ts';
import { unique } from '../util/collections.ts';

export interface Part {
  readonly kind: 'workload' | 'claim' | 'volume' | 'class' | 'driver' | 'node' | 'other';
  readonly title: string;
  readonly details: readonly string[];
  /** Outside the files, missing or unresolved. */
  readonly isUnknown?: boolean | undefined;
  readonly field?: Field | undefined;
  readonly findings: Finding[];
}

/** From a workload, or from what nothing uses, as far towards a node as can be told. Chains share their parts. */
export type Chain = readonly Part[];

const SHORT_MODES: Readonly<Record<AccessMode, string>> = {
  ReadWriteOnce: 'RWO',
  ReadOnlyMany: 'ROX',
  ReadWriteMany: 'RWX',
  ReadWriteOncePod: 'RWOP',
};

export function part(kind: Part['kind'], title: string, details: readonly unknown[], field?: Field): Part {
  const made = (title: string, source?: string) => ({
    kind,
    title,
    details: [...details, source].filter(Boolean).map(String),
    field,
    findings: [],
  });
  if (!field?.resource.owner && field?.resource.source !== 'inferred') return made(title);
  if (field.resource.source !== 'inferred') return made(title, `from ${formatReference(referenceTo(field.resource))}`);
  const owner = formatReference(sourceReleaseOf(field.resource));
  // Its name is made up, and the key that it was read from is all that tells it from the others.
  const key = formatPath(field.resource.origin.path).replace(/^spec\.values\./, '');
  return made(kind === 'claim' ? `PVC of ${owner}` : owner, key && `read from ${key}`);
}

export function shapeOf({ accessModes, volumeMode }: Claim | Volume, size: Field): unknown[] {
  const amount = typeof size.value === 'object' ? undefined : size.value;
  return [accessModes?.map((mode) => SHORT_MODES[mode]).join('+'), amount, volumeMode === 'Block' && 'Block'];
}

export function workloadPart({ kind, name, namespace, replicas: { min, max }, field }: Workload): Part {
  const counts = unique([min, max])
    .map((count) => count ?? '?')
    .join(' to ');
  const hasCount = kind !== 'Pod' && kind !== 'DaemonSet';
  return part(
    'workload',
    formatReference({ kind, name, namespace }),
    [hasCount && `${counts} ${counts === '1' ? 'pod' : 'pods'}`],
    field,
  );
}

export function locationOf(source: Field): string {
  return ['server', 'path']
    .flatMap((key) => source.at(key).string() ?? [])
    .map((text) => masked(text))
    .join(':');
}
