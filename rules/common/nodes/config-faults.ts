import {
  because,
  type Cluster,
  type Diagnostic,
  documentKey,
  EXTRA_MOUNTS,
  type Field,
  findKubeletLayout,
  formatVersion,
  isHostWritable,
  keyOfOrigin,
  type Machine,
  memoize,
  nearMiss,
  parentOf,
  talosHas,
  talosSince,
  uniqueBy,
  type WrittenConfig,
} from '../../../src/lint/engine/api.ts';

/** Node configuration that its own tool refuses, or that cannot have the effect it is written for. */
export interface ConfigFault extends Diagnostic {
  /** The paths that it was meant to provide. */
  readonly paths: readonly string[];
}

const faultsOf = memoize((config: WrittenConfig) =>
  config.format === 'talos' ? talosFaults(config.machine) : misplacedBinds(config.service, config.binds),
);

/** Each once, though machines share patches and with them their faults. */
export function configFaultsIn({ facts }: Cluster): ConfigFault[] {
  return uniqueBy(
    facts.configs?.flatMap(faultsOf) ?? [],
    ({ at, symptom }) => `${keyOfOrigin(at.origin)}:${at.key}:${symptom}`,
  );
}

function misplacedBinds(service: Field, binds: Field): ConfigFault[] {
  return ['extra_binds', 'extraBinds', 'extra-binds', 'extra_bind', 'extra_mounts', 'extraMounts']
    .map((key) => service.at(key))
    .filter(({ isSet, path }) => isSet && path.at(-1) !== binds.path.at(-1))
    .map((at) => ({
      at,
      message: `the kubelet will not get these binds: this form of configuration calls them ${binds.key}`,
      help: `Rename the key to ${binds.key}.`,
      severity: 'warning',
      paths: at.items().flatMap((bind) => bind.string()?.split(':').slice(0, 2).at(-1) ?? []),
    }));
}

const UNKNOWN_KEYS = 'unknown keys found during decoding';
const MOUNT_KEYS = ['destination', 'type', 'source', 'options', 'uidMappings', 'gidMappings'];
const USE_VOLUME = 'Keep the data under /var/mnt/NAME with a UserVolumeConfig, which the kubelet sees without a mount.';
const TALOS = findKubeletLayout('talos');

/** The mistakes in a machine's configuration that keep a mount or a volume from ever existing. */
function talosFaults(machine: Machine): ConfigFault[] {
  const configs = [machine.config, ...machine.unattributedPatches];
  return [
    ...configs.flatMap(({ root }) => misplacedMounts(root)),
    ...configs.flatMap(({ root }) => root.items(...EXTRA_MOUNTS)).flatMap((mount) => brokenMount(mount) ?? []),
    ...configs.flatMap((config) => config.documents('UserVolumeConfig')).flatMap((volume) => badName(volume) ?? []),
    conflictingKubelets(machine) ?? [],
    ...documentsTooNew(machine),
    ...jsonPatchesRefused(machine),
  ]
    .flat()
    .map((fault) => ({ ...fault, paths: pathsProvidedAt(fault.at) }));
}

/** The fault is at a mount, a list of them, a volume or a JSON patch's operation, or at one of their fields. */
function pathsProvidedAt(field: Field): string[] {
  const parent = parentOf(field);
  const holders = [field, parent, parent.at('value'), parent.at('value', 'extraMounts')];
  const mounts = holders.flatMap((holder) => (holder === parent ? [holder] : [holder, ...holder.items()]));
  const volumes = [field, parent].filter(({ path }) => /VolumeConfig\//.test(String(path.at(-1))));
  return [
    ...mounts.flatMap((mount) => mount.at('destination').string() ?? mount.at('source').string() ?? []),
    ...volumes.map((volume) => `/var/mnt/${volume.at('name').value}`),
  ];
}

function refused(at: Field, cause: string, help: string, symptom = UNKNOWN_KEYS): Diagnostic {
  return because('Talos will refuse the machine config', { at, cause, help, symptom });
}

function misplacedMounts(root: Field): Diagnostic[] {
  const kubelet = root.at('machine', 'kubelet');
  const document = root.at(...documentKey('KubeletConfig'));
  const misspelt = kubelet.children().filter(({ key }) => key === 'mounts' || nearMiss(key, ['extraMounts']));
  const misplaced = [root.at('machine', 'extraMounts'), root.at('kubelet', 'extraMounts'), ...misspelt];
  const help = 'Write the list at machine.kubelet.extraMounts.';
  const message = 'the kubelet will not get these mounts: its own configuration has no extraMounts';
  const ignored = { message, severity: 'warning' } as const;
  return [
    ...misplaced.map((at) => refused(at, `it has no field ${at.path.join('.')}`, help)),
    refused(document.at('extraMounts'), 'KubeletConfig has no extraMounts', USE_VOLUME),
    { ...ignored, at: kubelet.at('extraConfig', 'extraMounts'), help },
    { ...ignored, at: document.at('config', 'extraMounts'), help: USE_VOLUME },
  ].filter(({ at }) => at.isSet);
}

function brokenMount(mount: Field): Diagnostic | undefined {
  const [key, unknown] = mount.entries().find(([name]) => !MOUNT_KEYS.includes(name)) ?? [];
  const help = 'Give the mount a source, a destination, type: bind and options: [rbind, rshared, rw].';
  if (unknown) return refused(unknown, `a mount has no field ${key}`, help);
  if (mount.isPartlyUnknown || !['bind', 'none', 'rbind'].includes(mount.at('type').string() ?? 'bind'))
    return undefined;
  const fails = (at: Field, cause: string, advice = help) =>
    because('the kubelet will not start', {
      at,
      cause,
      help: advice,
      assumptions: ['the runtime refuses such a mount'],
    });
  const lacking = ['source', 'destination'].find((name) => !mount.at(name).isSet);
  if (lacking) return fails(mount, `the mount has no ${lacking}`);
  if (!mount.strings('options').some((option) => /^r?bind$/.test(option)))
    return fails(mount.at('options'), 'the mount has neither the bind nor the rbind option');
  const source = mount.at('source').string();
  if (!source || isHostWritable(TALOS, source) !== false) return undefined;
  return fails(mount.at('source'), `Talos cannot create ${source} on its read-only root`, 'Use a source under /var.');
}

function badName(volume: Field): Diagnostic | undefined {
  const name = volume.at('name').string();
  if (name === undefined || /^[A-Za-z0-9-]{1,34}$/.test(name)) return undefined;
  const symptom = /^[A-Za-z0-9-]*$/.test(name)
    ? 'name must be between 1 and 34 characters long'
    : 'name can only contain lowercase and uppercase ASCII letters, digits, and hyphens';
  const help = 'Use up to 34 letters, digits and hyphens. The volume is mounted at /var/mnt/NAME.';
  return refused(volume.at('name'), `${name} is not a valid volume name`, help, symptom);
}

function conflictingKubelets({ config, machineSpec: { base, contract, patches } }: Machine): Diagnostic | undefined {
  const key = documentKey('KubeletConfig');
  const [at, document] = [config.root.at(...EXTRA_MOUNTS), config.root.at(...key)];
  const isGenerated = base === 'generated' && talosHas('KubeletConfig', contract) && !config.deletes(...key);
  if (!at.isSet || !(document.isSet || isGenerated)) return undefined;
  const help = `${USE_VOLUME} Or delete the KubeletConfig document and keep all kubelet settings in machine.kubelet.`;
  const symptom = 'kubelet config is already set in v1alpha1 config (.machine.kubelet)';
  const isConditional = patches.some((patch) => patch.isConditional);
  return {
    ...refused(at, 'machine.kubelet cannot be combined with a KubeletConfig document', help, symptom),
    assumptions: [
      document.isSet
        ? isConditional && "the template's conditions let both through"
        : `the tool generates one, as talosctl does from ${talosSince('KubeletConfig')}`,
    ],
    related: [{ at: document.isSet && document, label: 'in conflict with this' }],
  };
}

function documentsTooNew({ config, machineSpec, kubelet: { version } }: Machine): Diagnostic[] {
  if (!version) return [];
  const tooNew = (at: Field, what: string, symptom?: string): Diagnostic => {
    const help = `Upgrade to Talos ${talosSince(what)}, or use machine.disks with machine.kubelet.extraMounts.`;
    return {
      ...refused(at, `${what} needs Talos ${talosSince(what)}, and this is ${formatVersion(version)}`, help, symptom),
      // The installer's tag stays as it was when a machine is upgraded.
      assumptions: [!machineSpec.version && "the machine still runs its installer's version"],
    };
  };
  const documents = Object.keys(TALOS?.documentsSince ?? {})
    .filter((kind) => !talosHas(kind, version))
    .flatMap((kind) =>
      config.documents(kind).map((each) => tooNew(each, kind, `"${kind}" "v1alpha1": not registered`)),
    );
  if (documents.length > 0 || talosHas('volumeType', version)) return documents;
  const types = config.documents('UserVolumeConfig').map((volume) => volume.at('volumeType'));
  return types.filter(({ isSet }) => isSet).map((type) => tooNew(type, 'volumeType'));
}

function jsonPatchesRefused({ machineSpec: { patches, base, contract } }: Machine): Diagnostic[] {
  if (base !== 'generated' || !talosHas('severalDocuments', contract)) return [];
  const operations = patches
    .flatMap(({ documents, under }) => (under ? [] : documents))
    .flatMap((patch) => patch.items());
  return operations
    .map((operation) => operation.at('path'))
    .filter((path) => /^\/machine\/(?:kubelet(?:$|\/extraMounts)|disks)/.test(path.string() ?? ''))
    .map((at) => ({
      at,
      message: `the machine config cannot be generated: from Talos ${talosSince('severalDocuments')} it has several documents, which a JSON patch cannot change`,
      assumptions: [{ unless: 'your tool applies such a patch to the first document' }],
      symptom: 'JSON6902 patches are not supported for multi-document machine configuration',
      help: 'Write it as a strategic patch that starts with machine:.',
    }));
}
