import { talosHas } from '../../catalog/kubelets.ts';
import { descendants, type Field } from '../../core/field.ts';
import { compareVersions, parseVersion, type Version } from '../../core/version.ts';
import type { Config } from '../documents.ts';
import type { Disk, Extensions, Kubelet, KubeletMount, MountSlot } from '../facts.ts';
import { extensionsIn, type MachineSpec } from './machine-spec.ts';
import { documentKey, MachineConfig } from './merge.ts';
import { nodeOf } from './node.ts';

const VOLUME_KINDS = ['UserVolumeConfig', 'ExistingVolumeConfig', 'ExternalVolumeConfig'];
export const EXTRA_MOUNTS = ['machine', 'kubelet', 'extraMounts'] as const;

export interface Machine {
  readonly machineSpec: MachineSpec;
  readonly config: MachineConfig;
  /** Each on its own. */
  readonly unattributedPatches: readonly MachineConfig[];
  readonly kubelet: Kubelet;
}

export function readMachine(machineSpec: MachineSpec): Machine {
  const { field, patches, unattributedPatches: loosePatches = [], base, isRole, isUncertain, contract } = machineSpec;
  const config = new MachineConfig(field, patches);
  const unattributedPatches = loosePatches.map((patch) => new MachineConfig(field, [patch]));
  const all = [config, ...unattributedPatches];
  const tags = all.map((each) => tagOf(installerOf(each))).filter((tag) => tag !== undefined);
  const version = machineSpec.version ?? tags.sort(compareVersions).at(-1);
  const kubeletDocument = documentKey('KubeletConfig');
  const hasOldKubelet = config.root.at('machine', 'kubelet').isSet || config.deletes(...kubeletDocument);
  const kubelet: Kubelet = {
    node: nodeOf(machineSpec, config, unattributedPatches),
    isRole,
    version,
    mounts: all.flatMap(mountsIn),
    disks: all.flatMap(disksIn),
    extensions: extensionsOf(machineSpec, all),
    isComplete: base !== 'unseen' && !isUncertain && ![...patches, ...loosePatches].some(({ isOpen }) => isOpen),
    slot: slotIn(machineSpec),
    refusesMounts:
      all.some((each) => each.root.at(...kubeletDocument).isSet) ||
      (base !== 'written' && !hasOldKubelet && talosHas('KubeletConfig', contract ?? version)),
    isolation: config
      .documents('SecurityProfileConfig')
      .map((profile) => profile.at('workloadIsolation'))
      .find((setting) => setting.boolean()),
  };
  return { machineSpec, config, unattributedPatches, kubelet };
}

function installerOf(config: MachineConfig): Field {
  const unattended = config.documents('UnattendedInstallConfig')[0]?.at('installer', 'image');
  return unattended ?? config.root.at('machine', 'install', 'image');
}

/** The rest of the reference is often a template's variable. */
export function tagOf({ value }: Field): Version | undefined {
  return typeof value === 'string' ? parseVersion(value.split('@')[0]?.split(':').at(-1)) : undefined;
}

function mountsIn(config: MachineConfig): KubeletMount[] {
  const list = config.root.at(...EXTRA_MOUNTS);
  return (list.isUnknown ? [list] : list.items()).flatMap((field) => {
    const options = field.at('options');
    const destination = field.at('destination');
    if (!destination.isSet && !field.isUnknown) return [];
    return {
      source: field.at('source').string(),
      destination: destination.string(),
      isReadOnly: options.strings().includes('ro'),
      isRecursive: options.isPartlyUnknown || options.strings().includes('rbind'),
      field,
    };
  });
}

function disksIn(config: MachineConfig): Disk[] {
  const volumes = VOLUME_KINDS.flatMap((kind) => config.documents(kind)).map((volume) => {
    const name = volume.at('name').string();
    return { path: name && `/var/mnt/${name}`, field: volume.at('name') };
  });
  const mountpoints = descendants(config.root, 'machine.disks.*.partitions.*.mountpoint');
  return [...volumes, ...mountpoints.map((field) => ({ path: field.string(), field }))];
}

const STOCK_INSTALLER = /^ghcr\.io\/(?:siderolabs|talos-systems)\/installer:/;

function extensionsOf({ extensions }: MachineSpec, configs: readonly MachineConfig[]): Extensions | undefined {
  const installers = configs.map(installerOf).filter(({ isSet }) => isSet);
  const isStock = installers.every(({ value }) => typeof value === 'string' && STOCK_INSTALLER.test(value));
  // A machine that booted from a disk image never ran the installer, so the stock one is no proof.
  const [stock] = isStock ? installers : [];
  const ofImage = extensions ?? (stock && { names: [], isCertain: false, field: stock });
  const images = configs
    .flatMap(({ root }) => root.items('machine', 'install', 'extensions'))
    .map((item) => item.at('image'));
  const added = ofImage && extensionsIn(images, ofImage.field, true);
  // A patch that names another installer overrides the one that the tool builds.
  if (!ofImage || !added || (ofImage.isCertain && !isStock)) return undefined;
  return { ...ofImage, names: [...ofImage.names, ...added.names] };
}

function slotIn({ patches, unattributedPatches = [], base, slot }: MachineSpec): MountSlot | undefined {
  const editable = (configs: readonly Config[]) =>
    configs.flatMap(({ documents, isTemplate, isOpen, under }) => (isTemplate || isOpen || under ? [] : documents));
  const documents = editable(base === 'unseen' ? [...unattributedPatches, ...patches] : patches);
  const existing = documents.findLast((document) => document.at(...EXTRA_MOUNTS).isSet);
  const holder = existing ?? (slot ? undefined : documents.findLast((document) => document.at('machine').isSet));
  return holder ? { list: holder.at(...EXTRA_MOUNTS), holds: 'mounts' } : slot;
}
