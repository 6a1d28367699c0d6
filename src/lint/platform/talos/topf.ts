import { dirname, join, resolve } from 'node:path';
import type { Field } from '../../core/field.ts';
import { fileOf } from '../../core/origin.ts';
import { parseVersion } from '../../core/version.ts';
import { type Config, type ConfigFiles, UNREAD } from '../documents.ts';
import type { NodeSetup } from '../setup.ts';
import { extensionsIn, type MachineSpec, officialExtensions, roleNamed } from './machine-spec.ts';
import { MachineConfig } from './merge.ts';
import { hostnameIn } from './node.ts';
import { talosSetup } from './setup.ts';

export function readTopf(root: Field, file: Config, files: ConfigFiles): NodeSetup | undefined {
  const first = root.at('nodes', 0);
  const isCluster = root.at('clusterEndpoint').isSet || root.at('talosVersion').isSet;
  if (!isCluster || !first.at('host').isSet || !first.at('role').isSet) return undefined;

  const home = dirname(fileOf(root.resource));
  const folder = resolve(home, root.at('patchesDir').string() ?? root.at('configDir').string() ?? '.');
  const patchesIn = (...names: string[]) =>
    files.below(join(folder, ...names)).map((path) => files.read(path) ?? UNREAD);
  const shared = { all: patchesIn('all'), controlplane: patchesIn('control-plane'), worker: patchesIn('worker') };

  const machineSpecs = root.items('nodes').flatMap((node): MachineSpec[] => {
    const host = node.at('host').string();
    const known = roleNamed(node.at('role').string());
    const setting = (key: string) => (node.at(key).isSet ? node : root).at(key).string();
    const version = parseVersion(setting('talosVersion'));
    const schematic = setting('schematicId')?.match(/^@(.+)/)?.[1];
    const [document] = (schematic && files.read(resolve(home, schematic))?.documents) || [];
    const extensions = document && officialExtensions(document);
    return (known ? [known] : (['controlplane', 'worker'] as const)).map((role) => {
      const own = host ? patchesIn('node', host) : [];
      const patches = [{ ...file, documents: [] }, ...shared.all, ...shared[role], ...own];
      return {
        field: node.at('host'),
        role,
        isRole: !known || !host,
        title: host,
        hostname: isHostnameTemplate(node, patches) ? host : undefined,
        patches,
        unattributedPatches: host ? [] : patchesIn('node'),
        base: 'generated',
        version,
        contract: version,
        extensions: extensions && extensionsIn(extensions.items(), extensions, true),
      };
    });
  });
  return talosSetup({
    field: root.at('nodes'),
    clusterName: root.at('clusterName').string(),
    kubernetesVersion: root.at('kubernetesVersion').string(),
    machineSpecs,
    listing: 'certain',
  });
}

/** `host` becomes the hostname only through a patch that says so. */
function isHostnameTemplate(node: Field, patches: readonly Config[]): boolean {
  const hostname = hostnameIn(new MachineConfig(node, patches));
  if (!hostname?.isUnknown) return false;
  const { document, path } = hostname.origin;
  const { start, end } = document.locate(path);
  return /^["']?\{\{-? *\.Node\.Host *-?\}\}["']?$/.test(document.file.text.slice(start, end));
}
