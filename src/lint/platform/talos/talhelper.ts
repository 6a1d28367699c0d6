import { dirname, join, resolve } from 'node:path';
import { Field } from '../../core/field.ts';
import type { FieldPath } from '../../core/json.ts';
import { fileOf } from '../../core/origin.ts';
import { rewriteStrings } from '../../core/rewrite.ts';
import { sourcedAt } from '../../core/sourced.ts';
import { parseVersion } from '../../core/version.ts';
import { type Config, type ConfigFiles, inlineConfig, labelsIn, UNREAD } from '../documents.ts';
import type { NodeSetup } from '../setup.ts';
import { extensionsIn, type MachineSpec, officialExtensions } from './machine-spec.ts';
import { documentKey } from './merge.ts';
import { talosSetup } from './setup.ts';

export function readTalhelper(written: Field, file: Config, files: ConfigFiles): NodeSetup | undefined {
  const first = written.at('nodes', 0);
  const isNode =
    first.at('hostname').isSet && ['ipAddress', 'controlPlane', 'installDisk'].some((key) => first.at(key).isSet);
  if (!written.at('clusterName').isSet || !isNode) return undefined;

  const folder = dirname(fileOf(written.resource));
  const [environment] = ['talenv.yaml', 'talenv.yml'].flatMap(
    (name) => files.read(join(folder, name))?.documents ?? [],
  );
  const variables = new Map(Object.entries(environment ? labelsIn(environment) : {}));
  const substituted = (field: Field) => substitute(field, variables);
  const patchesAt = (list: Field): Config[] =>
    (list.isUnknown ? [list] : list.items()).map((item) => {
      const isFile = typeof item.value === 'string' && (item.value.startsWith('@') || list.key === 'extraManifests');
      const patch = isFile
        ? (files.read(resolve(folder, String(item.value).replace(/^@/, ''))) ?? UNREAD)
        : inlineConfig(item);
      return { ...patch, documents: patch.documents.map(substituted) };
    });
  const root = substituted(written);
  const version = parseVersion(root.at('talosVersion').string());
  const global = patchesAt(root.at('patches'));

  const machineSpecs = root.items('nodes').map((node): MachineSpec => {
    const isControlPlane = node.at('controlPlane');
    const group = root.at(isControlPlane.value === true ? 'controlPlane' : 'worker');
    const setting = (key: string) => (node.at(key).isSet ? node : group).at(key);
    const listed = (key: string, override: string) => [
      ...(node.at(override).boolean() ? [] : patchesAt(group.at(key))),
      ...patchesAt(node.at(key)),
    ];
    const graft = (field: Field, ...under: FieldPath): Config => ({ ...file, documents: [field], under });
    const extensions = officialExtensions(setting('schematic'));
    const hostname = node.at('hostname');
    return {
      field: hostname,
      role: isControlPlane.isUnknown ? undefined : isControlPlane.value === true ? 'controlplane' : 'worker',
      // One entry stands for several machines when it is in a loop or has several addresses.
      isRole: (file.isOpen && hostname.isUnknown) || String(node.at('ipAddress').value).includes(','),
      hostname: setting('ignoreHostname').boolean() ? undefined : hostname.string(),
      title: hostname.string(),
      patches: [
        graft(setting('nodeLabels'), 'machine', 'nodeLabels'),
        graft(setting('nodeTaints'), 'machine', 'nodeTaints'),
        graft(setting('machineDisks'), 'machine', 'disks'),
        graft(setting('extensions'), 'machine', 'install', 'extensions'),
        ...['allowSchedulingOnControlPlanes', 'allowSchedulingOnMasters'].map((key) =>
          graft(root.at(key), 'cluster', key),
        ),
        ...setting('userVolumes')
          .items()
          .map((volume) => graft(volume, ...documentKey('UserVolumeConfig', volume.at('name').string()))),
        ...[group, node]
          .flatMap((holder) => ['inlinePatch', 'configPatches'].map((key) => holder.at(key)))
          .filter(({ isSet }) => isSet)
          .map(inlineConfig),
        ...listed('patches', 'overridePatches'),
        ...global,
        ...listed('extraManifests', 'overrideExtraManifests'),
      ],
      base: 'generated',
      version,
      contract: version,
      extensions: setting('talosImageURL').isSet
        ? undefined
        : extensionsIn(extensions.items(), extensions.isSet ? extensions : hostname, extensions.isSet),
      slot: file.isTemplate || file.isOpen ? undefined : { list: written.at('patches'), holds: 'patch-strings' },
    };
  });
  return talosSetup({
    field: written.at('clusterName'),
    clusterName: root.at('clusterName').string(),
    kubernetesVersion: root.at('kubernetesVersion').string(),
    machineSpecs,
    listing: file.isConditional ? 'apparent' : 'certain',
  });
}

function substitute(field: Field, variables: ReadonlyMap<string, string>): Field {
  const fill = (text: string) => text.replace(/\$\{(\w+)\}/g, (whole, name: string) => variables.get(name) ?? whole);
  const value = rewriteStrings(sourcedAt(field), '${', (text) => ({ value: fill(text) }));
  return new Field(field.resource, field.path, value);
}
