import type { PersistentVolumeClaimSpec } from 'kubernetes-types/core/v1.js';
import { type Field, fieldOf } from '../core/field.ts';
import { CLAIM_SIZE } from '../core/kinds.ts';
import type { Resource } from '../core/resource.ts';
import type { Settings } from '../core/settings.ts';
import { UNKNOWN_TEXT } from '../core/unresolved.ts';
import { addTo } from '../util/collections.ts';
import { UNKNOWN_BACKING } from './backing.ts';
import { hasOrdinal, splitOrdinal, stemOf, stemOfEphemeral } from './claim-names.ts';
import type { Classes } from './classes.ts';
import { accessModesOf, classFieldOf, sizeAt, typed, volumeModeOf } from './defaults.ts';
import { describeClaimOf } from './describe.ts';
import type { Inventory } from './inventory.ts';
import { found, mayShareNamespace } from './lookup.ts';
import type { Claim, Draft, Lookup, PodVolume, Workload } from './types.ts';

export type DraftClaim = Draft<Claim> & { uses: PodVolume[] };

const FORMS = { template: 'claim template', ephemeral: 'ephemeral volume' };

/** Every claim that will exist, and the link from each pod volume to its claim. */
export class Claims {
  readonly all: DraftClaim[] = [];
  readonly #ofResource = new Map<Resource, DraftClaim>();
  readonly #objectsByStem = new Map<string, { claim: DraftClaim; ordinal: number }[]>();
  readonly #templatesByStem = new Map<string, DraftClaim[]>();
  readonly #ephemeralByName = new Map<string, DraftClaim[]>();

  constructor(
    private readonly inventory: Inventory,
    private readonly classes: Classes,
    private readonly settings: Settings,
    workloads: readonly Workload[],
  ) {
    for (const resource of inventory.resources('', 'PersistentVolumeClaim')) this.#addObject(resource);
    const volumes: Draft<PodVolume>[] = workloads.flatMap((workload) => workload.volumes);
    for (const volume of volumes) if (volume.isPerPod) volume.claim = found(this.#addPerPod(volume));
    for (const volume of volumes) {
      if (volume.type !== 'persistentVolumeClaim') continue;
      const name = volume.reference;
      const claim: Lookup<DraftClaim> =
        typeof name.value === 'string' && name.value
          ? this.find(name.value, volume.workload.namespace)
          : { state: 'unknown', reason: 'a claimName could not be read' };
      claim?.value?.uses.push(volume);
      volume.claim = claim;
    }
    this.all.sort((a, b) => inventory.orderOf(a.field.resource) - inventory.orderOf(b.field.resource));
  }

  find(name: string, namespace: string | undefined): Lookup<DraftClaim> {
    const object = this.inventory.find('', 'PersistentVolumeClaim', name, namespace);
    const isHere = (claim: { namespace?: string | undefined }) => mayShareNamespace(claim.namespace, namespace);
    const claim =
      object.state === 'found'
        ? this.#ofResource.get(object.value)
        : (this.#findTemplate(name, isHere) ?? this.#ephemeralByName.get(name)?.find(isHere));
    if (claim) return found(claim);
    if (this.settings.existingClaims.some((declared) => declared.name === name && isHere(declared))) {
      return { state: 'unknown', reason: `PVC ${name} is declared to exist, but its spec is not in these files` };
    }
    return object.state === 'found' ? { state: 'unseen' } : object;
  }

  #findTemplate(name: string, isHere: (claim: Claim) => boolean): DraftClaim | undefined {
    const parts = splitOrdinal(name);
    if (!parts) return undefined;
    return this.#templatesByStem.get(parts.stem)?.find((template) => {
      const owner = template.uses[0]?.workload;
      if (!owner || !isHere(template)) return false;
      // Claims outlive a scale-down, so only a cluster known in full rules out the other ordinals.
      return hasOrdinal(owner, parts.ordinal) || owner.replicas.min === undefined || !this.settings.complete;
    });
  }

  #addObject(resource: Resource): void {
    const claim = this.#add(fieldOf(resource), 'object', resource.name, 1);
    this.#ofResource.set(resource, claim);
    const parts = splitOrdinal(resource.name);
    if (parts) addTo(this.#objectsByStem, parts.stem, { claim, ordinal: parts.ordinal });
  }

  #addPerPod(volume: PodVolume): DraftClaim {
    const { workload } = volume;
    const pods = workload.kind === 'DaemonSet' ? (workload.ownNodes.nodes?.length ?? 1) : (workload.replicas.min ?? 1);
    if (volume.type === 'ephemeral') {
      const claim = this.#add(volume.field.at('ephemeral', 'volumeClaimTemplate'), 'ephemeral', volume.name, pods);
      if (workload.kind === 'Pod') addTo(this.#ephemeralByName, stemOfEphemeral(claim), claim);
      claim.uses.push(volume);
      return claim;
    }
    const claim = this.#add(volume.field, 'template', volume.name, pods);
    claim.uses.push(volume);
    addTo(this.#templatesByStem, stemOf(claim), claim);
    // The controller takes a claim that already has the right name, whatever the template says.
    for (const { claim: existing, ordinal } of this.#objectsByStem.get(stemOf(claim)) ?? []) {
      if (!mayShareNamespace(existing.namespace, claim.namespace) || !hasOrdinal(workload, ordinal)) continue;
      existing.uses.push(volume);
      claim.count = Math.max(0, claim.count - 1);
    }
    return claim;
  }

  #add(field: Field, form: Claim['form'], name: string, count: number): DraftClaim {
    const spec = field.at('spec');
    const sizeField = field.at(...CLAIM_SIZE);
    const claim: DraftClaim = {
      name,
      title:
        form === 'object' || field.resource.source === 'inferred'
          ? describeClaimOf(field.resource)
          : `${FORMS[form]} ${name}`,
      namespace: field.resource.namespace,
      form,
      field,
      spec: typed<PersistentVolumeClaimSpec>(spec),
      count,
      ...this.#classOf(classFieldOf(field)),
      size: sizeAt(sizeField),
      sizeField,
      accessModes: accessModesOf(spec),
      volumeMode: volumeModeOf(spec),
      uses: [],
      binding: { state: 'waiting' },
      volume: undefined,
      backing: UNKNOWN_BACKING,
    };
    this.all.push(claim);
    return claim;
  }

  #classOf(classField: Field): Pick<Claim, 'classField' | 'className' | 'storageClass'> {
    if (classField.isUnknown) {
      const reason =
        classField.isSet && classField.value !== UNKNOWN_TEXT
          ? `the StorageClass name ${classField.value} is not resolved`
          : 'a StorageClass name could not be read';
      return { classField, className: undefined, storageClass: { state: 'unknown', reason } };
    }
    const className = classField.string();
    if (className === '') return { classField, className, storageClass: { state: 'absent' } };
    if (className !== undefined) return { classField, className, storageClass: this.classes.find(className) };
    const { fallback } = this.classes;
    return { classField, className: fallback.state === 'absent' ? '' : fallback.value?.name, storageClass: fallback };
  }
}
