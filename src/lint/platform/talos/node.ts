import type { Taint } from 'kubernetes-types/core/v1.js';
import type { Field } from '../../data/field.ts';
import { CONTROL_PLANE } from '../../data/labels.ts';
import { labelsIn } from '../documents.ts';
import type { Node } from '../facts.ts';
import { taintsIn } from '../node-objects.ts';
import type { Blueprint } from './blueprint.ts';
import { documentKey, MachineConfig } from './merge.ts';

export function hostnameIn(config: MachineConfig): Field | undefined {
  const places = [config.root.at(...documentKey('HostnameConfig')), config.root.at('machine', 'network')];
  return places.map((place) => place.at('hostname')).find(({ isSet }) => isSet);
}

export function nodeOf(blueprint: Blueprint, config: MachineConfig, strays: readonly MachineConfig[]): Node {
  const { field, role, isRole, patches } = blueprint;
  // What a condition guards may not be there, and a wrong label or taint would rule the node out.
  const sure = patches.some(({ isConditional }) => isConditional)
    ? new MachineConfig(
        field,
        patches.filter(({ isConditional }) => !isConditional),
      )
    : config;
  const machine = sure.root.at('machine');
  const document = sure.root.at(...documentKey('KubeNodeConfig'));
  const hostname = (hostnameIn(config)?.string() ?? blueprint.hostname)?.toLowerCase();
  const usesFqdn = [config, ...strays].some(({ root }) =>
    [root.at('machine', 'kubelet'), root.at(...documentKey('KubeNodeConfig'))].some((place) =>
      place.at('registerWithFQDN').boolean(),
    ),
  );
  const name = isRole ? undefined : usesFqdn ? hostname : hostname?.split('.')[0];
  const group = role === 'controlplane' ? 'control-plane' : role;
  return {
    name,
    title: name ?? blueprint.title ?? (isRole ? `the ${group ? `${group} ` : ''}nodes` : `a ${group ?? 'Talos'} node`),
    labels: {
      'kubernetes.io/os': 'linux',
      ...(role === 'controlplane' && { [CONTROL_PLANE]: '' }),
      ...labelsIn(machine.at('nodeLabels')),
      ...labelsIn(document.at('labels')),
    },
    labelsComplete: false,
    taints: [
      ...(hasRoleTaint(blueprint, config, strays) ? [{ key: CONTROL_PLANE, effect: 'NoSchedule' }] : []),
      ...taintsOfMap(machine.at('nodeTaints')),
      ...taintsOfMap(document.at('taints')),
      ...taintsIn(machine.at('kubelet', 'extraConfig', 'registerWithTaints')),
    ],
    field,
  };
}

function hasRoleTaint({ role, base }: Blueprint, config: MachineConfig, strays: readonly MachineConfig[]): boolean {
  const document = documentKey('KubeNodeConfig');
  // A written config that has this document lists the taint there, or does without it.
  if (role !== 'controlplane' || (base !== 'generated' && config.root.at(...document).isSet)) return false;
  return ![config, ...strays].some(
    (each) =>
      each.deletes(...document, 'taints', CONTROL_PLANE) ||
      ['allowSchedulingOnControlPlanes', 'allowSchedulingOnMasters'].some((key) => each.root.at('cluster', key).value),
  );
}

/** Each value is `value:effect` or only the effect. */
function taintsOfMap(taints: Field): Taint[] {
  return taints.entries().flatMap(([key, taint]) => {
    const [effect, value] = taint.string()?.split(':').reverse() ?? [];
    return effect ? [{ key, value, effect }] : [];
  });
}
