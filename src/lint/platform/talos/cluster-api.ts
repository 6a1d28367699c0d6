import { dirname } from 'node:path';
import type { Field } from '../../core/field.ts';
import { fileOf } from '../../core/origin.ts';
import { parseVersion } from '../../core/version.ts';
import { groupBy } from '../../util/collections.ts';
import { inlineConfig } from '../documents.ts';
import type { NodeSetup } from '../setup.ts';
import { type MachineSpec, roleNamed } from './machine-spec.ts';
import { talosSetup } from './setup.ts';

const SPECS = new Map([
  ['TalosConfigTemplate', ['spec', 'template', 'spec']],
  ['TalosConfig', ['spec']],
  ['TalosControlPlane', ['spec', 'controlPlaneConfig', 'controlplane']],
]);

export function isClusterApiConfig(document: Field): boolean {
  return SPECS.has(document.resource.kind) && /\.cluster\.x-k8s\.io\//.test(document.at('apiVersion').string() ?? '');
}

/** One setup for each folder. A management cluster holds these objects for other clusters, unless the user says otherwise. */
export function readClusterApi(documents: readonly Field[], isNamedByUser: boolean): NodeSetup[] {
  return [...groupBy(documents, (document) => dirname(fileOf(document.resource))).values()].flatMap((group) =>
    group.slice(0, 1).map((field) =>
      talosSetup({
        field,
        clusterName: undefined,
        machineSpecs: group.map((each) => machineSpecOf(each, !isNamedByUser)),
      }),
    ),
  );
}

function machineSpecOf(document: Field, isUncertain: boolean): MachineSpec {
  const spec = document.at(...(SPECS.get(document.resource.kind) ?? []));
  const contract = parseVersion(spec.at('talosVersion').string());
  const [data, operations, strategic] = [spec.at('data'), spec.at('configPatches'), spec.at('strategicPatches')];
  return {
    field: document,
    role: roleNamed(spec.at('generateType').string()),
    isRole: true,
    title: `the nodes of ${document.resource.name}`,
    patches: [data, operations, ...strategic.items()].filter(({ isSet }) => isSet).map(inlineConfig),
    base: data.isSet ? 'written' : 'generated',
    isUncertain,
    contract,
    slot: { list: strategic, holds: 'patch-strings' },
  };
}
