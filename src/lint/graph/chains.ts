import { driverForSource, titleOf } from '../catalog/drivers.ts';
import { SOURCES_WITHOUT_STORAGE } from '../core/kinds.ts';
import { formatReference } from '../engine/identity.ts';
import { describeConstraint, type NodeConstraint } from '../model/nodes/node-set.ts';
import { traitsOf } from '../model/traits.ts';
import type { Claim, Cluster, PodVolume, StorageClass, Volume } from '../model/types.ts';
import { memoize, remember } from '../util/collections.ts';
import { type Chain, locationOf, type Part, part, shapeOf, workloadPart } from './part.ts';

const REACH = { node: 'one node', zone: 'the nodes of one zone', region: 'any node', network: 'any node' };
const MISSES = { absent: 'does not exist', unseen: 'not in these files', unknown: 'not known' };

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

  /** The chains that the claim or the class is a part of. */
  through(object: Claim | StorageClass): Chain[] {
    const own = 'form' in object ? this.#ofClaim(object)[0]?.[0] : this.#classPart(object);
    return this.all.filter((chain) => own && chain.includes(own));
  }

  #ofPodVolume({ claim, type, name, field, workload }: PodVolume): Chain[] {
    if (claim?.state === 'found') return this.#ofClaim(claim.value);
    if (claim) {
      const reference = {
        kind: 'PVC',
        name: String(field.at(type, 'claimName').value ?? name),
        namespace: workload.namespace,
      };
      return [[this.#unknown('claim', formatReference(reference), MISSES[claim.state])]];
    }
    if (SOURCES_WITHOUT_STORAGE.has(type)) return [];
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
        ? formatReference({ kind: 'PVC', name, namespace })
        : `${form === 'template' ? 'Claim template' : 'Ephemeral PVC'} ${name}`;
    const details = [...shapeOf(claim, claim.sizeField), count > 1 && `${count} PVCs`];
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
          `PV ${spec.volumeName}`,
          binding.state === 'pending' && binding.cause.type !== 'named-volume-missing'
            ? 'will not bind'
            : MISSES.unseen,
        ),
      ];
    if (className === '') return [this.#unknown('volume', 'PV without a StorageClass', 'none in these files fits')];
    const known = storageClass.value;
    const title = classField.isSet ? `StorageClass ${classField.value}` : 'Default StorageClass';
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
          binding.state === 'waiting' ? 'chosen with the first pod' : 'none in these files fits',
        ),
      ];
    const provisioner = backing.provisioner ?? backing.driver?.provisioners[0];
    if (!provisioner) return [head];
    const scope = traitsOf(claim, this.cluster)?.scope;
    const note = backing.driver
      ? `${titleOf(backing.driver)}${backing.isAssumed ? ', assumed from the StorageClass name' : ''}`
      : undefined;
    return [
      head,
      ...this.#driverAndNodes(provisioner, note, known?.topology, scope && REACH[scope], backing.isAssumed),
    ];
  }

  readonly #classPart = memoize(({ name, bindingMode, reclaimPolicy, isDefault, field }: StorageClass) =>
    part(
      'class',
      `StorageClass ${name}`,
      [isDefault && 'default', bindingMode, reclaimPolicy, !field && 'comes with the cluster'],
      field,
    ),
  );

  readonly #ofVolume = memoize((volume: Volume): Chain => {
    const { name, field, source, spec, affinity, zone } = volume;
    const details = [...shapeOf(volume, volume.capacityField), source && locationOf(source.field)];
    const head = part('volume', `PV ${name}`, details, field);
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
