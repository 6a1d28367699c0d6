import { type Field, fieldOf } from '../../../src/lint/engine/api.ts';
import {
  backstep,
  DNS_LABEL,
  DNS_SUBDOMAIN,
  DRIVER_NAME,
  invalid,
  isBlank,
  isFilled,
  malformed,
  outside,
  type Refusal,
  type Refusals,
  required,
  requiredAs,
} from './refusal.ts';

export type SourceCheck = (source: Field) => Refusals;

const isPersistent = ({ resource }: Field) => resource.kind === 'PersistentVolume';
const needs = (source: Field, ...keys: string[]) => keys.map((key) => required(source.at(key)));

/** A PersistentVolume has no namespace of its own, so its references must name one. */
function secretReference(reference: Field): Refusals {
  return reference.isSet && needs(reference, 'name', ...(isPersistent(reference) ? ['namespace'] : []));
}

/** Exactly one of two fields. */
export function eitherOf(parent: Field, one: string, other: string): Refusal | false {
  const [first, second] = [parent.at(one), parent.at(other)];
  const help = `Set ${one} or ${other}, but not both.`;
  if (isFilled(first) && isFilled(second)) {
    const reason = `${one} and ${other} can not be specified simultaneously`;
    return { at: second, cause: reason, error: `Invalid value: ${reason}`, help };
  }
  const cause = `one of ${one} and ${other} is required`;
  return isBlank(first) && isBlank(second) && { at: parent, cause, error: `Required value: ${cause}`, help };
}

// NFS, iSCSI and the rest: the sources that a PersistentVolume can have, and (but for local) a pod too.
export const DISK_SOURCES: Readonly<Record<string, SourceCheck>> = {
  awsElasticBlockStore: (source) => [needs(source, 'volumeID'), partition(source)],
  azureDisk: (source) => [needs(source, 'diskName'), required(source.at('diskURI')) || azureDiskUri(source)],
  azureFile: (source) => [
    needs(source, 'secretName', 'shareName'),
    source.at('secretNamespace').isSet && needs(source, 'secretNamespace'),
  ],
  cephfs: (source) => needs(source, 'monitors'),
  cinder: (source) => [needs(source, 'volumeID'), secretReference(source.at('secretRef'))],
  csi,
  fc: (source) => [
    eitherOf(source, 'targetWWNs', 'wwids'),
    isFilled(source.at('targetWWNs')) &&
      (required(source.at('lun'), 'lun is required if targetWWNs is specified') || outside(source.at('lun'), 0, 255)),
  ],
  flexVolume: (source) => [needs(source, 'driver'), source.entries('options').map(reservedOption)],
  flocker: (source) => [
    eitherOf(source, 'datasetName', 'datasetUUID'),
    source.at('datasetName').string()?.includes('/') &&
      invalid(source.at('datasetName'), "must not contain '/'", 'Remove the slash.'),
  ],
  gcePersistentDisk: (source) => [needs(source, 'pdName'), partition(source)],
  glusterfs: (source) => [
    needs(source, 'endpoints', 'path'),
    source.at('endpointsNamespace').isSet && requiredAs(source.at('endpointsNamespace'), DNS_LABEL),
  ],
  hostPath: nodePath,
  iscsi,
  local: nodePath,
  nfs,
  photonPersistentDisk: (source) => needs(source, 'pdID'),
  portworxVolume: (source) => needs(source, 'volumeID'),
  quobyte: (source) => [needs(source, 'volume'), required(source.at('registry')) || quobyteRegistry(source)],
  rbd: (source) => needs(source, 'monitors', 'image'),
  scaleIO: (source) => needs(source, 'gateway', 'system', 'volumeName'),
  storageos: (source) => [
    requiredAs(source.at('volumeName'), DNS_LABEL),
    malformed(source.at('volumeNamespace'), DNS_LABEL),
    secretReference(source.at('secretRef')),
  ],
  vsphereVolume: (source) => needs(source, 'volumePath'),
};

function nodePath(source: Field): Refusals {
  return required(source.at('path')) || backstep(source.at('path'));
}

function partition(source: Field): Refusals {
  return outside(source.at('partition'), 0, 255, 'must be between 1 and 255, inclusive');
}

function nfs(source: Field): Refusals {
  const path = source.at('path');
  const isRelative = path.string()?.startsWith('/') === false;
  return [
    needs(source, 'server'),
    required(path) ||
      (isRelative && invalid(path, 'must be an absolute path', 'Start the exported path with a slash.')),
  ];
}

// The server does not check nodeStageSecretRef.
const CSI_SECRETS = ['controllerPublish', 'controllerExpand', 'nodePublish', 'nodeExpand'];

function csi(source: Field): Refusals {
  const secrets = CSI_SECRETS.map((step) => source.at(`${step}SecretRef`)).filter(({ isSet }) => isSet);
  return [
    requiredAs(source.at('driver'), DRIVER_NAME),
    secrets.map((secret) => requiredAs(secret.at('name'), DNS_SUBDOMAIN)),
    isPersistent(source) && [
      needs(source, 'volumeHandle'),
      secrets.map((secret) => requiredAs(secret.at('namespace'), DNS_LABEL)),
    ],
  ];
}

function azureDiskUri(source: Field): Refusals {
  const [kind, uri] = [source.at('kind'), source.at('diskURI')];
  const start = kind.value === 'Managed' ? '/subscriptions/' : 'https://';
  if (kind.isUnknown || uri.string()?.startsWith(start) !== false) return false;
  return {
    at: uri,
    cause: `the diskURI of a ${kind.value ?? 'Shared'} disk must start with ${start}`,
    error: `Unsupported value: "${uri.value}"`,
    help: 'Use kind: Managed with a resource id (/subscriptions/...), or another kind with the URL of a blob.',
  };
}

function reservedOption([key, option]: [string, Field]): Refusals {
  const isReserved = /(?:^|\.)(?:kubernetes|k8s)\.io$/i.test(key.split('/')[0] ?? '');
  return isReserved && invalid(option, 'kubernetes.io and k8s.io namespaces are reserved', 'Remove the option.', key);
}

function quobyteRegistry(source: Field): Refusals {
  const [registry, tenant] = [source.at('registry'), source.at('tenant')];
  if ((tenant.string()?.length ?? 0) > 64) {
    return invalid(tenant, 'must be a UUID and may not exceed a length of 64 characters', "Use the tenant's UUID.");
  }
  const pairs = registry.string()?.split(',') ?? [];
  const reason = 'must be a host:port pair or multiple pairs separated by commas';
  const isMalformed = pairs.some((pair) => !/^(?:\[[^[\]]*\]|[^:[\]]*):[^:[\]]*$/.test(pair));
  return isMalformed && invalid(registry, reason, 'Give each registry as host:port.');
}

const ISCSI_NAME = /^iqn\.\d{4}-\d{2}\.[A-Za-z\d.-]+:[^,;*&$|\s]+$|^eui.[A-Za-z\d]{16}$|^naa.[A-Za-z\d]{32}$/;

function iscsi(source: Field): Refusals {
  const [portal, initiator, secret] = [source.at('targetPortal'), source.at('initiatorName'), source.at('secretRef')];
  const usesChap = ['chapAuthDiscovery', 'chapAuthSession'].some((key) => source.at(key).value === true);
  return [
    needs(source, 'targetPortal'),
    required(source.at('iqn')) || iscsiName(source.at('iqn')),
    outside(source.at('lun'), 0, 255),
    usesChap && required(secret),
    isPersistent(source) && secret.isSet && needs(secret, 'name'),
    initiator.isSet && [iscsiName(initiator), iscsiInterfaceLength(source, portal)],
  ];
}

function iscsiName(name: Field): Refusals {
  const text = name.string();
  if (text === undefined || ISCSI_NAME.test(text)) return false;
  const reason = `must be valid format${/^(?:iqn|eui|naa)/.test(text) ? '' : ' starting with iqn, eui, or naa'}`;
  return invalid(name, reason, 'Use a name such as iqn.2001-04.com.example:storage.disk1.');
}

function iscsiInterfaceLength(source: Field, portal: Field): Refusals {
  const holder = isPersistent(source) ? ['metadata'] : source.path.slice(0, -1);
  const name = fieldOf(source.resource, ...holder, 'name').string();
  const reason =
    'Total length of <volume name>:<iscsi.targetPortal> must be under 64 characters if iscsi.initiatorName is specified.';
  const isTooLong = `${name ?? ''}:${portal.string() ?? ''}`.length > 64;
  const cause = "with initiatorName, the volume's name and targetPortal must fit in 64 characters together";
  return isTooLong && { ...invalid(portal, reason, "Shorten the volume's name."), cause };
}
