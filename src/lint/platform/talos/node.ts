import type { Taint } from 'kubernetes-types/core/v1.js';
import type { Field } from '../../core/field.ts';
import { CONTROL_PLANE } from '../../core/labels.ts';
import { labelsIn } from '../documents.ts';
import type { Node } from '../facts.ts';
import { taintsIn } from '../node-objects.ts';
import type { MachineSpec } from './machine-spec.ts';
import { documentKey, MachineConfig } from './merge.ts';

export function hostnameIn(config: MachineConfig): Field | undefined {
  const places = [config.root.at(...documentKey('HostnameConfig')), config.root.at('machine', 'network')];
  return places.map((place) => place.at('hostname')).find(({ isSet }) => isSet);
}

/** `others` are the patches that it may or may not get. */
export function nodeOf(machineSpec: MachineSpec, config: MachineConfig, others: readonly MachineConfig[]): Node {
  const { field, role, isRole, patches } = machineSpec;
  // What a condition guards may not be there, and a wrong label or taint would rule the node out.
  const unconditional = patches.filter(({ isConditional }) => !isConditional);
  const sure = unconditional.length < patches.length ? new MachineConfig(field, unconditional) : config;
  const machine = sure.root.at('machine');
  const document = sure.root.at(...documentKey('KubeNodeConfig'));
  const hostname = (hostnameIn(config)?.string() ?? machineSpec.hostname)?.toLowerCase();
  const usesFqdn = [config, ...others].some(({ root }) =>
    [root.at('machine', 'kubelet'), root.at(...documentKey('KubeNodeConfig'))].some((place) =>
      place.at('registerWithFQDN').boolean(),
    ),
  );
  const name = isRole ? undefined : usesFqdn ? hostname : hostname?.split('.')[0];
  const group = role === 'controlplane' ? 'control-plane' : role;
  return {
    name,
    title:
      name ?? machineSpec.title ?? (isRole ? `the ${group ? `${group} ` : ''}nodes` : `a ${group ?? 'Talos'} node`),
    labels: {
      'kubernetes.io/os': 'linux',
      ...(role === 'controlplane' && { [CONTROL_PLANE]: '' }),
      ...labelsIn(machine.at('nodeLabels')),
      ...labelsIn(document.at('labels')),
    },
    labelsComplete: false,
    taints: [
      ...(hasRoleTaint(machineSpec, config, others) ? [{ key: CONTROL_PLANE, effect: 'NoSchedule' }] : []),
      ...taintsOfMap(machine.at('nodeTaints')),
      ...taintsOfMap(document.at('taints')),
      ...taintsIn(machine.at('kubelet', 'extraConfig', 'registerWithTaints')),
    ],
    field,
  };
}

function hasRoleTaint({ role, base }: MachineSpec, config: MachineConfig, others: readonly MachineConfig[]): boolean {
  const document = documentKey('KubeNodeConfig');
  // A written config that has this document lists the taint there, or does without it.
  if (role !== 'controlplane' || (base !== 'generated' && config.root.at(...document).isSet)) return false;
  return ![config, ...others].some(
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
