import type { Field } from '../../src/lint/data/field.ts';
import { normalizePath } from '../../src/lint/data/paths.ts';
import { defineRule } from '../../src/lint/engine/rule.ts';
import type { Volume } from '../../src/lint/model/types.ts';
import { accessModeRefusals } from '../shared/validation/access-modes.ts';
import { DNS_SUBDOMAIN, malformed, metadataRefusals } from '../shared/validation/formats.ts';
import { forbidden, type Refusals, reportRefusals, required } from '../shared/validation/refusal.ts';
import { nodeSelectorRefusals } from '../shared/validation/selectors.ts';

export default defineRule({
  id: 'invalid-volume',
  stage: 'admission',
  severity: 'error',
  summary: 'A PersistentVolume lacks a required field or contradicts itself',
  symptoms: [
    'The PersistentVolume * is invalid: spec.accessModes: Required value',
    'The PersistentVolume * is invalid: spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes',
    'spec.capacity: Required value',
    'spec.capacity: Unsupported value: *: supported values: "storage"',
    'spec.nodeAffinity.required: Required value: must specify required node constraints',
    'spec.nodeAffinity.required.nodeSelectorTerms: Required value: must have at least one node selector term',
    "spec.persistentVolumeReclaimPolicy: Forbidden: may not be 'recycle' for a hostPath mount of '/'",
  ],
  check({ cluster, report }) {
    for (const volume of cluster.volumes) {
      reportRefusals(report, [
        metadataRefusals(volume.field),
        required(volume.field.at('spec')) || specRefusals(volume),
      ]);
    }
  },
});

function specRefusals(volume: Volume): Refusals {
  const spec = volume.field.at('spec');
  const affinity = spec.at('nodeAffinity', 'required');
  const { hostPath, persistentVolumeReclaimPolicy } = volume.spec;
  const recyclesRoot = persistentVolumeReclaimPolicy === 'Recycle' && normalizePath(hostPath?.path ?? '') === '/';
  return [
    accessModeRefusals(spec.at('accessModes')),
    capacityRefusals(spec.at('capacity')),
    malformed(spec.at('storageClassName'), DNS_SUBDOMAIN),
    spec.at('nodeAffinity').isSet &&
      (required(affinity, 'must specify required node constraints') || nodeSelectorRefusals(affinity)),
    spec.at('volumeAttributesClassName').isSet && attributesClassRefusals(spec),
    recyclesRoot &&
      forbidden(
        spec.at('persistentVolumeReclaimPolicy'),
        "may not be 'recycle' for a hostPath mount of '/'",
        "Recycle would erase the node's root directory",
        'Use Retain.',
      ),
  ];
}

function capacityRefusals(capacity: Field): Refusals {
  const [key, at] = capacity.entries().find(([name]) => name !== 'storage') ?? [];
  if (!at) {
    const missing = required(capacity.at('storage'), '', 'Add capacity.storage, such as 10Gi.');
    return missing && { ...missing, path: 'spec.capacity' };
  }
  return {
    at,
    path: 'spec.capacity',
    cause: `capacity takes only storage, not ${key}`,
    error: `Unsupported value: ${JSON.stringify(capacity.value)}: supported values: "storage"`,
    help: 'Give the size as capacity.storage, and nothing beside it.',
  };
}

function attributesClassRefusals(spec: Field): Refusals {
  const name = spec.at('volumeAttributesClassName');
  const help = 'Remove volumeAttributesClassName, which only a CSI volume can have.';
  return (
    required(name, 'an empty string is disallowed', 'Name a class, or remove the field.') ||
    malformed(name, DNS_SUBDOMAIN) ||
    required(spec.at('csi'), 'has to be specified when using volumeAttributesClassName', help)
  );
}
