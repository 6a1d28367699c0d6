import {
  type Claim,
  type Cluster,
  dataSourceIn,
  type Field,
  formatPath,
  SNAPSHOT_GROUP,
} from '../../../src/lint/engine/api.ts';
import {
  DNS_SUBDOMAIN,
  forbidden,
  invalid,
  isBlank,
  isFilled,
  labelAndAnnotationRefusals,
  malformed,
  metadataRefusals,
  type Refusals,
  required,
} from './refusal.ts';
import { labelSelectorRefusals } from './selectors.ts';

export function claimRefusals({ field, form, sizeField }: Claim): Refusals {
  const spec = field.at('spec');
  const size = required(sizeField, '', 'Add resources.requests.storage, such as 1Gi.');
  return [
    form === 'object' && metadataRefusals(field),
    form === 'template' && labelAndAnnotationRefusals(field.at('metadata')),
    required(spec) || [
      accessModeRefusals(spec.at('accessModes'), 'at least 1 access mode is required'),
      size && { ...size, path: `${formatPath(spec.path)}.resources[storage]` },
      malformed(spec.at('storageClassName'), DNS_SUBDOMAIN),
      malformed(spec.at('volumeAttributesClassName'), DNS_SUBDOMAIN),
      spec.at('selector').isSet && labelSelectorRefusals(spec.at('selector')),
      dataSourceRefusals(spec, form === 'object' && isDroppedDataSource(spec)),
    ],
  ];
}

function dataSourceRefusals(spec: Field, isDropped: boolean): Refusals {
  const [source, reference] = [spec.at('dataSource'), spec.at('dataSourceRef')];
  // What becomes of a reference to another namespace depends on a feature gate.
  if (isDropped || isFilled(reference.at('namespace'))) return false;
  const differs = (key: string) =>
    source.at(key).value !== reference.at(key).value && !source.at(key).isUnknown && !reference.at(key).isUnknown;
  if (source.isSet && reference.isSet && ['apiGroup', 'kind', 'name'].some(differs)) {
    return {
      at: source,
      path: formatPath(spec.path),
      cause: 'dataSource and dataSourceRef differ',
      error: 'Invalid value: {}: must match dataSourceRef',
      help: 'Keep only dataSourceRef: the server fills in the other.',
      related: [{ at: reference, label: 'the other source' }],
    };
  }
  const written = reference.isSet ? reference : source;
  return written.isSet && referenceRefusals(written);
}

function referenceRefusals(reference: Field): Refusals {
  const [group, kind] = [reference.at('apiGroup'), reference.at('kind')];
  const lacksGroup = isBlank(group) && !kind.isUnknown && kind.value !== 'PersistentVolumeClaim';
  const reason = "must be 'PersistentVolumeClaim' when referencing the default apiGroup";
  return [
    required(reference.at('name')),
    required(kind) ||
      (lacksGroup && {
        ...invalid(reference, reason, `Add the apiGroup; that of a snapshot is ${SNAPSHOT_GROUP}.`, kind.value),
        cause: `the source of kind ${kind.value} has no apiGroup`,
      }),
    malformed(group, DNS_SUBDOMAIN),
  ];
}

export function accessModeRefusals(modes: Field, detailWhenMissing?: string): Refusals {
  const listed = new Set(modes.strings());
  if (!listed.has('ReadWriteOncePod') || listed.size === 1)
    return required(modes, detailWhenMissing, 'Add the mode that is needed, such as accessModes: [ReadWriteOnce].');
  const reason = 'may not use ReadWriteOncePod with other access modes';
  const cause = 'ReadWriteOncePod cannot be combined with another access mode';
  return forbidden(modes, reason, cause, 'Keep ReadWriteOncePod alone, or remove it.');
}

/** Without a `dataSourceRef`, the server drops from a claim any `dataSource` that is not a claim or a snapshot. */
export function isDroppedDataSource(spec: Field): boolean {
  return !spec.at('dataSourceRef').mayBeSet && spec.at('dataSource').isSet && dataSourceIn(spec).type === 'none';
}

/** The sizes that claims request and volumes offer. */
export function storageSizes({ claims, volumes }: Cluster): Field[] {
  const sizes = [...claims.map(({ sizeField }) => sizeField), ...volumes.map(({ capacityField }) => capacityField)];
  return sizes.filter(({ isSet }) => isSet);
}

/** Claims' limits, and the limits of emptyDir volumes. */
export function sizeLimits({ claims, podVolumes }: Cluster): Field[] {
  const scratch = podVolumes.filter(({ spec }) => spec.emptyDir);
  return [
    ...claims.map(({ field }) => field.at('spec', 'resources', 'limits', 'storage')),
    ...scratch.map(({ field }) => field.at('emptyDir', 'sizeLimit')),
  ].filter(({ isSet }) => isSet);
}
