import { driverForSource, titleOf } from '../catalog/drivers.ts';
import { memoize, remember, unique } from '../data/collections.ts';
import type { Field } from '../data/field.ts';
import { formatPath } from '../data/json.ts';
import { formatReference, referenceTo } from '../engine/identity.ts';
import { isStandIn, patronOf } from '../expand/stand-ins.ts';
import { valueIn } from '../model/lookup.ts';
import { describeConstraint, type NodeConstraint } from '../model/nodes/region.ts';
import { traitsOf } from '../model/traits.ts';
import type { AccessMode, Claim, Cluster, PodVolume, StorageClass, Volume, Workload } from '../model/types.ts';
import type { Finding } from '../report/types.ts';

export interface Part {
  readonly kind: 'workload' | 'claim' | 'volume' | 'class' | 'driver' | 'node' | 'other';
  readonly title: string;
  readonly details: readonly string[];
  /** Out of sight, missing or unresolved. */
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
const NOT_STORAGE = new Set(['configMap', 'secret', 'projected', 'downwardAPI', 'emptyDir', 'image']);
const REACH = { node: 'one node', zone: 'the nodes of one zone', region: 'any node', network: 'any node' };
const MISSES = { absent: 'does not exist', unseen: 'not in these files', unknown: 'not known' };

function part(kind: Part['kind'], title: string, details: readonly unknown[], field?: Field): Part {
  const made = (title: string, source?: string) => ({
    kind,
    title,
    details: [...details, source].filter(Boolean).map(String),
    field,
    findings: [],
  });
  if (!field?.resource.owner) return made(title);
  if (!isStandIn(field.resource)) return made(title, `from ${formatReference(referenceTo(field.resource))}`);
  const owner = formatReference(patronOf(field.resource));
  // Its name is made up, and the key that it was read from is all that tells it from the others.
  const key = formatPath(field.resource.origin.path).replace(/^spec\.values\./, '');
  return made(kind === 'claim' ? `Claim of ${owner}` : owner, key && `read from ${key}`);
}

function shapeOf({ accessModes, volumeMode }: Claim | Volume, size: Field): unknown[] {
  const amount = typeof size.value === 'object' ? undefined : size.value;
  return [accessModes?.map((mode) => SHORT_MODES[mode]).join('+'), amount, volumeMode === 'Block' && 'Block'];
}

/** Every chain of one cluster. A workload or class that is in none stands alone, for findings to be put on. */
export class Chains {
  readonly all: Chain[];
  readonly #byKey = new Map<string, Part>();

  constructor(private readonly cluster: Cluster) {
    const used = cluster.workloads.flatMap((workload) => {
      const tails = workload.volumes.flatMap((volume) => this.#ofPodVolume(volume));
      const head = workloadPart(workload);
      return tails.length > 0 ? tails.map((tail) => [head, ...tail]) : [[head]];
    });
    const unused = cluster.claims.filter(({ uses }) => uses.length === 0).flatMap(this.#ofClaim);
    const drawn = new Set([...used, ...unused].flat());
    const spare = [...cluster.volumes.map(this.#ofVolume), ...cluster.classes.map((each) => [this.#classPart(each)])];
    this.all = [...used, ...unused, ...spare.filter(([head]) => head && !drawn.has(head))];
  }

  #ofPodVolume({ claim, type, name, field, workload }: PodVolume): Chain[] {
    if (claim?.state === 'found') return this.#ofClaim(claim.value);
    if (claim) {
      const reference = {
        kind: 'Claim',
        name: String(field.at(type, 'claimName').value ?? name),
        namespace: workload.namespace,
      };
      return [[this.#unknown('claim', formatReference(reference), MISSES[claim.state])]];
    }
    if (NOT_STORAGE.has(type)) return [];
    return [
      [
        part(
          'volume',
          `Inline volume ${name}`,
          [field.at(type, 'driver').string() ?? type, locationOf(field.at(type))],
          field,
        ),
      ],
    ];
  }

  readonly #ofClaim = memoize((claim: Claim): Chain[] => {
    const { form, name, namespace, field, binding, count } = claim;
    const title =
      form === 'object'
        ? formatReference({ kind: 'Claim', name, namespace })
        : `${form === 'template' ? 'Claim template' : 'Ephemeral claim'} ${name}`;
    const details = [
      ...shapeOf(claim, field.at('spec', 'resources', 'requests', 'storage')),
      count > 1 && `${count} claims`,
    ];
    const head = part('claim', title, details, field);
    if (binding.state !== 'static') return [[head, ...this.#towardsClass(claim)]];
    return binding.volumes.map((volume) => [head, ...this.#ofVolume(volume)]);
  });

  #towardsClass(claim: Claim): Chain {
    const { storageClass, binding, backing, className, classField, spec } = claim;
    if (spec.volumeName)
      return [
        this.#unknown(
          'volume',
          `Volume ${spec.volumeName}`,
          binding.state === 'pending' && binding.cause.type !== 'named-volume-missing'
            ? 'will not bind'
            : MISSES.unseen,
        ),
      ];
    if (className === '') return [this.#unknown('volume', 'Volume without a class', 'none in sight fits')];
    const known = valueIn(storageClass);
    const title = classField.isSet ? `Class ${classField.value}` : 'Default class';
    const head =
      storageClass.state === 'found'
        ? this.#classPart(storageClass.value)
        : this.#unknown('class', title, MISSES[storageClass.state]);
    if (known?.isDynamic === false)
      return [
        head,
        this.#unknown(
          'volume',
          'Volume',
          binding.state === 'waiting' ? 'chosen with the first pod' : 'none in sight fits',
        ),
      ];
    const provisioner = backing.provisioner ?? backing.driver?.provisioners[0];
    if (!provisioner) return [head];
    const scope = traitsOf(claim, this.cluster)?.scope;
    const note = backing.driver
      ? `${titleOf(backing.driver)}${backing.isAssumed ? ', assumed from the class name' : ''}`
      : undefined;
    return [
      head,
      ...this.#driverAndNodes(provisioner, note, known?.topology, scope && REACH[scope], backing.isAssumed),
    ];
  }

  readonly #classPart = memoize(({ name, bindingMode, reclaimPolicy, isDefault, field }: StorageClass) =>
    part(
      'class',
      `Class ${name}`,
      [isDefault && 'default', bindingMode, reclaimPolicy, !field && 'comes with the cluster'],
      field,
    ),
  );

  readonly #ofVolume = memoize((volume: Volume): Chain => {
    const { name, field, source, spec, affinity, zone } = volume;
    const details = [...shapeOf(volume, field.at('spec', 'capacity', 'storage')), source && locationOf(source.field)];
    const head = part('volume', `Volume ${name}`, details, field);
    if (!source) return [head];
    const driver = volume.driver ?? driverForSource(source.type, this.cluster.settings.drivers);
    const note = driver ? titleOf(driver) : spec.csi ? undefined : 'built in';
    const reach = driver?.scope
      ? REACH[driver.scope]
      : { nfs: REACH.network, hostPath: 'whichever node runs the pod' }[source.type];
    return [head, ...this.#driverAndNodes(spec.csi?.driver ?? source.type, note, affinity ?? zone, reach)];
  });

  /** A driver is drawn once for each place that it leads to, so that no path through the picture is untrue. */
  #driverAndNodes(
    name: string,
    note: string | undefined,
    constraint: NodeConstraint | undefined,
    reach: string | undefined,
    isAssumed = false,
  ): Chain {
    const place = constraint ? (constraint.isUnknown ? undefined : describeConstraint(constraint)) : reach;
    const driver = this.#shared(`${name} ${note} ${place}`, {
      ...part('driver', `Driver ${name}`, [note ?? 'not in the catalogue']),
      isUnknown: !note || isAssumed,
    });
    return place ? [driver, this.#shared(place, part('node', place, []))] : [driver];
  }

  #unknown(kind: Part['kind'], title: string, reason: string): Part {
    return this.#shared(`${title} ${reason}`, { ...part(kind, title, [reason]), isUnknown: true });
  }

  #shared(key: string, fresh: Part): Part {
    return remember(this.#byKey, key, () => fresh);
  }
}

function workloadPart({ kind, name, namespace, replicas: { min, max }, field }: Workload): Part {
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

function locationOf(source: Field): string {
  return [source.at('server').value, source.at('path').value].filter((value) => typeof value === 'string').join(':');
}
