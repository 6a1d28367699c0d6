import { findPlatform } from '../../catalog/platforms.ts';
import type { PodSecurityDefault } from '../facts.ts';
import type { Machine } from './machine.ts';
import { documentKey, type MachineConfig } from './merge.ts';

const PLUGINS = ['cluster', 'apiServer', 'admissionControl'] as const;
const DOCUMENT = documentKey('KubeAdmissionControlConfig', 'PodSecurity');

/** What `talosctl gen config` writes. */
const GENERATED = findPlatform('talos')?.podSecurity;

export function podSecurityOf(machines: readonly Machine[]): PodSecurityDefault | undefined {
  const server = machines.find(({ machineSpec }) => machineSpec.role === 'controlplane') ?? machines[0];
  if (!server) return GENERATED;
  const { machineSpec, config, unattributedPatches, kubelet } = server;
  const configs = [config, ...unattributedPatches];
  const plugins = configs.flatMap(pluginsIn).map((plugin) => plugin.at('configuration'));
  // Enforcement is only generated text, so a written config that lacks it has none.
  const hasDefault = !(machineSpec.base === 'written' && machineSpec.role !== 'worker') && !configs.some(dropsDefault);
  const setting = plugins.map((plugin) => plugin.at('defaults', 'enforce')).findLast(({ isSet }) => isSet);
  const level = setting ? setting.string() : hasDefault ? GENERATED?.level : undefined;
  const exemptions = plugins.map((plugin) => plugin.at('exemptions'));
  if ((level !== 'baseline' && level !== 'restricted') || exemptions.some(({ isPartlyUnknown }) => isPartlyUnknown)) {
    return undefined;
  }
  const isConfirmed =
    kubelet.isComplete && machineSpec.role === 'controlplane' && unattributedPatches.flatMap(pluginsIn).length === 0;
  return {
    level,
    exemptNamespaces: [
      ...(hasDefault ? (GENERATED?.exemptNamespaces ?? []) : []),
      ...exemptions.flatMap((exempt) => exempt.strings('namespaces')),
    ],
    field: isConfirmed ? (setting ?? machineSpec.field) : undefined,
  };
}

/** An entry without a name is a JSON patch's change to the generated one. */
function pluginsIn({ root }: MachineConfig) {
  const listed = root.items(...PLUGINS);
  return [
    ...listed.filter((plugin) => (plugin.at('name').value ?? 'PodSecurity') === 'PodSecurity'),
    root.at(...DOCUMENT),
  ].filter(({ isSet }) => isSet);
}

function dropsDefault(config: MachineConfig): boolean {
  const list = config.root.at(...PLUGINS);
  const isEmptied = list.isSet && list.items().length === 0;
  const places = [[...PLUGINS, 'PodSecurity'], [...PLUGINS, 0], DOCUMENT];
  return isEmptied || places.some((path) => config.deletes(...path));
}
