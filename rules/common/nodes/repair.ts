import { posix } from 'node:path';
import {
  type Affected,
  isHostWritable,
  isWithin,
  type Json,
  type Kubelet,
  type KubeletLayout,
  keyOfOrigin,
  type MountSlot,
  type NodePath,
  normalizePath,
  talosHas,
  talosSince,
  uniqueBy,
  unsafeFix,
} from '../../../src/lint/engine/api.ts';

const OPTIONS = ['rbind', 'rshared', 'rw'];

/** Advice and a snippet in the terms of the platform and its version. `isMount`: the snippet is all that it takes. */
function repairFor(layout: KubeletLayout, kubelet: Kubelet, written: string) {
  const path = normalizePath(written);
  if (layout.platform === 'talos') return talosRepair(layout, kubelet, path);
  if (layout.platform !== 'rke') {
    return { help: `Bind ${path} into the kubelet's container at the same path, in kubelet.service.`, isMount: false };
  }
  const key = kubelet.slot?.list.path.at(-1) ?? 'extra_binds';
  const snippet = ['services:', '  kubelet:', `    ${key}:`, `      - ${scalar(bindOf(path))}`];
  return { help: ['Bind the path into the kubelet, and run rke up:', ...snippet].join('\n'), isMount: true };
}

function talosRepair(layout: KubeletLayout, { version, refusesMounts }: Kubelet, path: string) {
  const isWritable = isHostWritable(layout, path) === true;
  const hasVolumes = talosHas('UserVolumeConfig', version);
  const name = volumeName(path);
  if (refusesMounts || (hasVolumes && !isWritable)) {
    const why = isWritable
      ? `The KubeletConfig of Talos ${talosSince('KubeletConfig')} takes no mounts`
      : `${path} is on the read-only root`;
    const advice = `${why}. Change the path to /var/mnt/${name}, and add this document to the machine config:`;
    return { help: `${advice}\n${userVolume(name, version)}`, isMount: false };
  }
  if (!isWritable) {
    const moved = isWithin(path, '/mnt') ? `/var${path}` : `/var/mnt/${name}`;
    const advice = `${path} is on the read-only root. Change the path to ${moved}, and add to the machine config:`;
    return { help: `${advice}\n${mountPatch(moved)}`, isMount: false };
  }
  const when = hasVolumes ? 'Keep' : `From Talos ${talosSince('UserVolumeConfig')}, keep`;
  const advice = hasVolumes === false ? 'Add' : `${when} the data on a user volume under /var/mnt. Or add`;
  return { help: `${advice} to the machine config:\n${mountPatch(path)}`, isMount: true };
}

function volumeName(path: string): string {
  const name = posix
    .basename(path)
    .replace(/[^A-Za-z0-9]+/g, '-')
    .slice(0, 34);
  return /^[A-Za-z]/.test(name) && !/^(?:true|false|null|yes|no|on|off|y|n)$/i.test(name) ? name : 'data';
}

/** Without `volumeType` a user volume has to be a partition. */
export function userVolume(name: string, version: Kubelet['version']): string {
  const backing =
    talosHas('volumeType', version) === false
      ? ['provisioning:', '  diskSelector:', '    match: "!system_disk"', '  minSize: 10GiB']
      : ['volumeType: directory'];
  return ['apiVersion: v1alpha1', 'kind: UserVolumeConfig', `name: ${name}`, ...backing].join('\n');
}

function mountPatch(path: string): string {
  return [
    'machine:',
    '  kubelet:',
    '    extraMounts:',
    `      - destination: ${scalar(path)}`,
    '        type: bind',
    `        source: ${scalar(path)}`,
    `        options: [${OPTIONS.join(', ')}]`,
  ].join('\n');
}

const bindOf = (path: string): string => `${path}:${path}:rshared`;
const scalar = (text: string): string => (/^[\w/.:-]*\w$/.test(text) ? text : JSON.stringify(text));

/** What to append to a slot's list to mount the path. */
function mountItem({ holds }: MountSlot, written: string): Json {
  const path = normalizePath(written);
  const mount = { destination: path, type: 'bind', source: path, options: OPTIONS };
  switch (holds) {
    case 'mounts':
      return mount;
    case 'binds':
      return bindOf(path);
    case 'patch-strings':
      return `${mountPatch(path)}\n`;
    case 'inline-patches':
      return {
        name: `mount${path.replace(/[^\w]+/g, '-')}`,
        inline: { machine: { kubelet: { extraMounts: [mount] } } },
      };
  }
}

/** How to let the affected kubelets see the path, with a fix where each has a place for the mount. */
export function repairOf({ kubelets }: Affected, { path }: NodePath, layout: KubeletLayout) {
  const { help, isMount } = repairFor(layout, kubelets[0], path);
  const slots = kubelets.flatMap(({ slot }) => slot ?? []);
  if (!isMount || slots.length < kubelets.length) return { help };
  // Machines often share the list that the mount goes into.
  const distinct = uniqueBy(slots, ({ list }) => keyOfOrigin(list.origin));
  const edits = distinct.map((slot) => ({ append: slot.list, item: mountItem(slot, path) }));
  return { help, fix: unsafeFix(`mount ${path} into the kubelet`, ...edits) };
}
