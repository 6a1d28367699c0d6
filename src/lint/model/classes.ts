import { findDriver } from '../catalog/drivers.ts';
import { type Field, fieldOf } from '../core/field.ts';
import { STORAGE_GROUP } from '../core/kinds.ts';
import type { Resource } from '../core/resource.ts';
import type { DeclaredClass, Settings } from '../core/settings.ts';
import type { PlatformFacts } from '../platform/facts.ts';
import { oneOf } from './defaults.ts';
import type { Inventory } from './inventory.ts';
import { found } from './lookup.ts';
import { topologyConstraint } from './nodes/constraints.ts';
import type { Lookup, StorageClass } from './types.ts';

const NO_PROVISIONER = 'kubernetes.io/no-provisioner';
const DEFAULT_ANNOTATIONS = [
  'storageclass.kubernetes.io/is-default-class',
  'storageclass.beta.kubernetes.io/is-default-class',
];

/** The annotation that marks the class as a default, or tries to. */
export function defaultAnnotation(classField: Field): Field | undefined {
  const annotations = DEFAULT_ANNOTATIONS.map((key) => classField.annotation(key));
  return annotations.find(({ value }) => value === 'true') ?? annotations.find((field) => field.mayBeSet);
}

/** The classes of the files, the config file and the platform, in that order of precedence. */
export class Classes {
  readonly all: readonly StorageClass[];
  /** The class that a claim gets when it names none. */
  readonly fallback: Lookup<StorageClass>;
  readonly #byName = new Map<string, StorageClass>();
  readonly #optional = new Map<string, string>();

  constructor(
    private readonly inventory: Inventory,
    settings: Settings,
    { platform }: PlatformFacts,
  ) {
    const resources = inventory.resources(STORAGE_GROUP, 'StorageClass');
    // A snapshot shows which of the platform's classes this cluster really has.
    const hasSnapshot = resources.some(({ source, live }) => source === 'snapshot' || live);
    const preinstalled = hasSnapshot ? [] : (platform?.classes ?? []);
    for (const { name, onlyWith } of preinstalled) if (onlyWith) this.#optional.set(name, onlyWith);
    const classes = [
      ...[...preinstalled.filter(({ onlyWith }) => !onlyWith), ...settings.existingClasses].map((declared) =>
        declaredClass(declared, settings),
      ),
      ...resources.map((resource) => readClass(resource, settings)),
    ];
    for (const storageClass of classes) {
      this.#byName.delete(storageClass.name);
      this.#byName.set(storageClass.name, storageClass);
    }
    this.all = [...this.#byName.values()];
    this.fallback = this.#findDefault(preinstalled.find((entry) => entry.onlyWith && entry.default !== false)?.name);
  }

  find(name: string): Lookup<StorageClass> {
    const storageClass = this.#byName.get(name);
    if (storageClass) return found(storageClass);
    const condition = this.#optional.get(name);
    if (condition)
      return { state: 'unknown', reason: `StorageClass ${name} exists on this platform only with: ${condition}` };
    return this.inventory.miss('StorageClass', name);
  }

  #findDefault(optionalDefault: string | undefined): Lookup<StorageClass> {
    const newest = this.all.findLast(({ isDefault }) => isDefault);
    if (newest) return found(newest);
    const uncertain = this.all.find(({ isDefault }) => isDefault === undefined)?.name ?? optionalDefault;
    if (uncertain) return { state: 'unknown', reason: `StorageClass ${uncertain} may or may not be the default` };
    return this.inventory.miss('StorageClass');
  }
}

function provisioning(provisioner: string | undefined, settings: Settings) {
  const driver = findDriver(provisioner, settings.drivers);
  return { provisioner, driver, isDynamic: provisioner ? provisioner !== NO_PROVISIONER : undefined };
}

function readClass(resource: Resource, settings: Settings): StorageClass {
  const field = fieldOf(resource);
  const annotation = defaultAnnotation(field);
  const expansion = field.at('allowVolumeExpansion');
  return {
    name: resource.name,
    field,
    ...provisioning(field.at('provisioner').string(), settings),
    isDefault: annotation?.isUnknown ? undefined : annotation?.value === 'true',
    bindingMode: oneOf(field.at('volumeBindingMode'), ['Immediate', 'WaitForFirstConsumer']),
    reclaimPolicy: oneOf(field.at('reclaimPolicy'), ['Delete', 'Retain']),
    allowsExpansion: expansion.isUnknown ? undefined : expansion.value === true,
    topology: topologyConstraint(field.at('allowedTopologies')),
  };
}

function declaredClass(declared: DeclaredClass, settings: Settings): StorageClass {
  return {
    name: declared.name,
    field: undefined,
    ...provisioning(declared.provisioner, settings),
    isDefault: declared.default ?? false,
    bindingMode: declared.bindingMode,
    reclaimPolicy: declared.reclaimPolicy,
    allowsExpansion: declared.allowVolumeExpansion,
    topology: undefined,
  };
}
