import { basename, dirname } from 'node:path';
import type { Field } from '../../core/field.ts';
import { fileOf } from '../../core/origin.ts';
import { homeOf } from '../../layout/node-config.ts';
import { groupBy, unique } from '../../util/collections.ts';
import { type Config, UNREAD } from '../documents.ts';
import type { NodeSetup } from '../setup.ts';
import { extensionsInAll, type MachineSpec, officialExtensions, type Role, roleNamed } from './machine-spec.ts';
import { MachineConfig } from './merge.ts';
import { hostnameIn } from './node.ts';
import { talosSetup } from './setup.ts';

/** A full config, a patch or a schematic that no tool's own file accounts for. */
export interface LooseFile {
  readonly config: Config;
  readonly field: Field;
  readonly isFull: boolean;
  readonly isSchematic: boolean;
  readonly hostname: Field | undefined;
  /** By `machine.type`. */
  readonly role: Role | undefined;
  readonly clusterName: string | undefined;
}

const MACHINE_KEYS = ['kubelet', 'install', 'disks', 'nodeLabels', 'nodeTaints', 'sysctls', 'certSANs', 'extraMounts'];
const TALOS_PATHS = [
  ...MACHINE_KEYS.map((key) => ['machine', key]),
  ['machine', 'network', 'hostname'],
  ['machine', 'network', 'interfaces'],
  ['machine', 'kernel', 'modules'],
  ['cluster', 'allowSchedulingOnControlPlanes'],
  ['cluster', 'allowSchedulingOnMasters'],
  ['cluster', 'apiServer', 'admissionControl'],
];
const TALOS_POINTER = /^\/(?:machine|cluster\/(?:apiServer|allowSched))/;
const TALOS_KINDS =
  /^(?:(?:User|Existing|External|Raw|Swap)?Volume|Hostname|Kubelet|KubeNode|KubeAdmissionControl|UnattendedInstall|SecurityProfile)Config$/;

function isTalosDocument(document: Field): boolean {
  const isOperation = (item: Field) => item.at('op').isSet && TALOS_POINTER.test(item.at('path').string() ?? '');
  if (Array.isArray(document.value)) return document.items().some(isOperation);
  if (document.at('apiVersion').isSet)
    return document.at('apiVersion').value === 'v1alpha1' && TALOS_KINDS.test(document.resource.kind);
  return (
    roleNamed(document.at('machine', 'type').string()) !== undefined ||
    TALOS_PATHS.some((path) => document.at(...path).isSet) ||
    isFullConfig(document)
  );
}

function isFullConfig(document: Field): boolean {
  const [version, machine] = [document.at('version'), document.at('machine')];
  return (version.value === 'v1alpha1' || version.isUnknown) && (machine.at('type').isSet || machine.at('token').isSet);
}

export function readLooseFile(file: Config): LooseFile | undefined {
  const schematic = file.documents.find((document) => document.at('customization', 'systemExtensions').isSet);
  const documents = file.documents.filter(isTalosDocument);
  const field = documents[0] ?? schematic;
  if (!field) return undefined;
  const config = { ...file, documents };
  const merged = new MachineConfig(field, [config]);
  return {
    config,
    field,
    isFull: documents.some(isFullConfig),
    isSchematic: documents.length === 0,
    hostname: hostnameIn(merged),
    role: file.isConditional && file.isOpen ? undefined : roleNamed(merged.root.at('machine', 'type').string()),
    clusterName: merged.root.at('cluster', 'clusterName').string(),
  };
}

/** Sorts files into clusters, by the folder that they lie in and the cluster that they name. `unread` did not parse. */
export function readLooseFiles(files: readonly LooseFile[], unread: readonly string[], root: string): NodeSetup[] {
  const homeOfFile = ({ field }: LooseFile) => homeOf(fileOf(field.resource), root);
  const homes = new Set(files.map(homeOfFile));
  const fullHomes = new Set(files.filter(({ isFull }) => isFull).map(homeOfFile));
  const groups = groupBy(files, (file) => {
    const home = homeOfFile(file);
    // A folder of patches or schematics belongs to the configs just above it.
    return !fullHomes.has(home) && homes.has(dirname(home)) && dirname(home) !== root ? dirname(home) : home;
  });
  return [...groups].flatMap(([home, group]) => {
    const gaps = unread.filter((path) => homeOf(path, root) === home).map(() => UNREAD);
    const names = unique(group.flatMap(({ clusterName }) => clusterName ?? []));
    if (names.length < 2) return setupOf(group, gaps, names[0]);
    const filesOf = (name: string) => group.filter(({ clusterName = name }) => clusterName === name);
    return names.flatMap((name) => setupOf(filesOf(name), gaps, name));
  });
}

function setupOf(files: readonly LooseFile[], gaps: readonly Config[], clusterName: string | undefined): NodeSetup[] {
  const configs = files.filter(({ isSchematic }) => !isSchematic);
  const main = configs.find(({ isFull }) => isFull) ?? configs[0];
  if (!main) return [];
  const named = configs.filter(({ hostname }) => hostname?.string());
  const shared = configs.filter((file) => !named.includes(file));
  const unattributedPatches = shared.filter(({ isFull, role }) => !isFull && !role).map(({ config }) => config);
  const lists = files.filter(({ isSchematic }) => isSchematic).map(({ field }) => officialExtensions(field));
  const extensions = extensionsInAll(lists, lists[0], false);
  const rolesOf = (some: readonly LooseFile[]) => some.flatMap((file) => file.role ?? roleByPlace(file) ?? []);
  const roles = unique(rolesOf(configs));

  /** The machine that `own` describe, over the files that all of its role share. */
  const machineSpec = (own: readonly LooseFile[], role: Role | undefined, isRole: boolean): MachineSpec => {
    const applies = (file: LooseFile) =>
      !own.includes(file) && (file.role === undefined ? file.isFull : (role ?? file.role) === file.role);
    const candidates = shared.filter(applies);
    const bases = own.some(({ isFull }) => isFull) ? [] : candidates.filter(({ isFull }) => isFull);
    const sure = [...bases.slice(0, 1), ...(role ? candidates.filter(({ isFull }) => !isFull) : []), ...own];
    const unsure = candidates.filter((file) => !sure.includes(file) && (!file.isFull || bases.includes(file)));
    return {
      field: own[0]?.hostname ?? sure[0]?.field ?? main.field,
      role,
      isRole,
      patches: sure.map(({ config }) => config),
      unattributedPatches: [...unattributedPatches, ...gaps, ...unsure.map(({ config }) => config)],
      base: sure.some(({ isFull }) => isFull) ? 'written' : 'unseen',
      extensions,
    };
  };

  const machines = [...groupBy(named, ({ hostname }) => hostname?.value).values()].map((own) => {
    const [role = roles.length === 1 ? roles[0] : undefined] = rolesOf(own);
    return machineSpec(own, role, false);
  });
  const isEmbodied = (role: Role | undefined) => machines.some((machine) => !role || (machine.role ?? role) === role);
  const bare = shared.filter((file) => (file.isFull || file.role) && !isEmbodied(file.role));
  const groups = bare.filter((file) => file.isFull || !bare.some((other) => other.isFull && other.role === file.role));
  const described = [...machines, ...groups.map((file) => machineSpec([file], file.role, true))];
  const unseen = roles.filter(
    (role) => described.length > 0 && !described.some((each) => (each.role ?? role) === role),
  );
  const machineSpecs = [...described, ...unseen.map((role) => machineSpec([], role, true))];
  const hasUnnamed = shared.some(({ hostname }) => hostname) || !roles.every(isEmbodied);
  return [
    talosSetup({
      field: main.field,
      clusterName,
      machineSpecs: machineSpecs.length > 0 ? machineSpecs : [machineSpec([], undefined, true)],
      listing: hasUnnamed ? undefined : 'apparent',
    }),
  ];
}

/** From a name such as worker/birch.yaml or controlplane-1.yaml. */
function roleByPlace({ field }: LooseFile): Role | undefined {
  const path = fileOf(field.resource);
  return roleNamed(basename(dirname(path))) ?? roleNamed(/^(?:control[-_]?plane|[a-z]+)/i.exec(basename(path))?.[0]);
}
