import { dirname, resolve } from 'node:path';
import type { Field } from '../../core/field.ts';
import { fileOf } from '../../core/origin.ts';
import { parseVersion } from '../../core/version.ts';
import { memoize } from '../../util/collections.ts';
import { type Config, type ConfigFiles, inlineConfig, UNREAD } from '../documents.ts';
import type { NodeSetup } from '../setup.ts';
import { extensionsInAll, type MachineSpec } from './machine-spec.ts';
import { talosSetup } from './setup.ts';

// A larger machine class is read as a role.
const MAX_MACHINES = 100;

export function readOmni(cluster: Field, file: Config, files: ConfigFiles): NodeSetup | undefined {
  if (cluster.at('kind').value !== 'Cluster' || cluster.at('apiVersion').isSet || !cluster.at('talos').isSet)
    return undefined;
  const folder = dirname(fileOf(cluster.resource));
  const ofKind = (...kinds: string[]) => file.documents.filter(({ resource }) => kinds.includes(resource.kind));
  const machines = new Map(ofKind('Machine').map((machine) => [machine.at('name').value, machine]));
  const version = parseVersion(cluster.at('talos', 'version').string());
  const patchesOf = memoize((holder: Field): Config[] =>
    holder.items('patches').map((patch) => {
      const path = patch.at('file').string();
      if (!path) return inlineConfig(patch.at('inline'));
      // omnictl has resolved these from its working directory, which is usually the template's or one above.
      return (
        ['.', '..', '../..'].map((start) => files.read(resolve(folder, start, path))).find((found) => found) ?? UNREAD
      );
    }),
  );

  function machineSpec(set: Field, field: Field, isRole: boolean, machine?: Field): MachineSpec {
    const levels = [cluster, set, machine].filter((level) => level !== undefined);
    const lists = levels.map((level) => level.at('systemExtensions')).filter(({ isSet }) => isSet);
    return {
      field,
      role: set === cluster ? undefined : set.resource.kind === 'ControlPlane' ? 'controlplane' : 'worker',
      isRole,
      patches: [{ ...file, documents: [] }, ...levels.flatMap(patchesOf)],
      base: set === cluster ? 'unseen' : 'generated',
      version,
      // Without a list the machine keeps the extensions of the image that it was installed from.
      extensions: extensionsInAll(lists, lists.at(-1), true),
      slot: file.isTemplate ? undefined : { list: set.at('patches'), holds: 'inline-patches' },
    };
  }

  const sets = ofKind('ControlPlane', 'Workers');
  const machineSpecs = sets.flatMap((set) => {
    const machineClass = set.at('machineClass');
    const size = machineClass.at('size').number();
    if (!machineClass.isSet)
      return set.items('machines').map((id) => machineSpec(set, id, false, machines.get(id.value)));
    if (size === undefined || size > MAX_MACHINES) return [machineSpec(set, machineClass, true)];
    return Array.from({ length: size }, () => machineSpec(set, machineClass, false));
  });
  return talosSetup({
    field: cluster.at('talos'),
    clusterName: cluster.at('name').string(),
    kubernetesVersion: cluster.at('kubernetes', 'version').string(),
    machineSpecs: sets.length > 0 ? machineSpecs : [machineSpec(cluster, cluster, true)],
    listing: 'certain',
  });
}
