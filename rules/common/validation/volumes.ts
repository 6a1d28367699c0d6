import { type Field, normalizePath, sourceTypesOf, type Volume } from '../../../src/lint/engine/api.ts';
import { accessModeRefusals } from './claims.ts';
import { checkSource, severalSources } from './pod-sources.ts';
import { DNS_SUBDOMAIN, forbidden, malformed, metadataRefusals, type Refusals, required } from './refusal.ts';
import { nodeSelectorRefusals } from './selectors.ts';

export function volumeRefusals(volume: Volume): Refusals {
  return [metadataRefusals(volume.field), required(volume.field.at('spec')) || specRefusals(volume)];
}

function specRefusals(volume: Volume): Refusals {
  const spec = volume.field.at('spec');
  const affinity = spec.at('nodeAffinity', 'required');
  const policy = spec.at('persistentVolumeReclaimPolicy');
  const recyclesRoot = policy.value === 'Recycle' && normalizePath(volume.spec.hostPath?.path ?? '') === '/';
  const reason = "may not be 'recycle' for a hostPath mount of '/'";
  return [
    accessModeRefusals(spec.at('accessModes')),
    capacityRefusals(spec.at('capacity')),
    malformed(spec.at('storageClassName'), DNS_SUBDOMAIN),
    spec.at('nodeAffinity').isSet &&
      (required(affinity, 'must specify required node constraints') || nodeSelectorRefusals(affinity)),
    spec.at('volumeAttributesClassName').isSet && attributesClassRefusals(spec),
    recyclesRoot && forbidden(policy, reason, "Recycle would erase the node's root directory", 'Use Retain.'),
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
  const help = 'Remove volumeAttributesClassName, which only a CSI PV can have.';
  return (
    required(name, 'an empty string is disallowed', 'Name a VolumeAttributesClass, or remove the field.') ||
    malformed(name, DNS_SUBDOMAIN) ||
    required(spec.at('csi'), 'has to be specified when using volumeAttributesClassName', help)
  );
}

export function sourceRefusals(sources: [string, Field][]): Refusals {
  return severalSources(sources) || checkSource(sources);
}

export function persistentSourceRefusals({ field, spec, source }: Volume): Refusals {
  const at = field.at('spec');
  if (source) return sourceRefusals(sourceTypesOf(spec).map((type) => [type, at.at(type)]));
  return (
    at.isSet &&
    !at.isPartlyUnknown && {
      at,
      cause: 'it does not say where its data is',
      error: 'Required value: must specify a volume type',
      help: 'Add one source under spec, such as csi, nfs, local or hostPath.',
    }
  );
}
