import type { Taint } from 'kubernetes-types/core/v1.js';
import { memoize } from '../data/collections.ts';
import { type Field, fieldOf } from '../data/field.ts';
import type { Resource } from '../data/resource.ts';
import type { Node } from '../platform/facts.ts';
import { embeddedAt } from './embedded.ts';
import { valueIn } from './lookup.ts';
import { nodeSelectorConstraint, podRegion, toleratedRegion } from './nodes/constraints.ts';
import { type Eligible, eligibleAmong } from './nodes/eligible.ts';
import { everywhere, narrow, type Region } from './nodes/region.ts';
import { labelOf } from './nodes/requirements.ts';
import { releasesIn } from './releases.ts';
import type { Cluster } from './types.ts';

export const LONGHORN = 'longhorn.io';

export interface Longhorn {
  /** The release or the manager's DaemonSet. */
  readonly field: Field | undefined;
  /** A setting that is not in sight has its default. */
  readonly hasDefaults: boolean;
  /** By its name in the chart, from a Setting object, the chart's values or the default-settings ConfigMap. */
  setting(name: string): Field | undefined;
  /** Where the manager runs. Everywhere, if its installation is out of sight. */
  managersAmong(nodes: readonly Node[]): Region;
}

export const longhornIn = memoize((cluster: Cluster): Longhorn => {
  const release = releasesIn(cluster).find(({ chart }) => chart === 'longhorn');
  const manager = cluster.workloads.find(({ kind, name }) => kind === 'DaemonSet' && name === 'longhorn-manager');
  const map = valueIn(cluster.find('', 'ConfigMap', 'longhorn-default-setting'));
  const defaults = map && embeddedAt(fieldOf(map, 'data', 'default-setting.yaml'));
  const value = (key: string) =>
    ['longhornManager', 'global']
      .flatMap((part) => release?.values.at(part, key) ?? [])
      .find((field) => field.isUnknown || Object.keys(field.value ?? {}).length > 0);
  return {
    field: release ? fieldOf(release.resource) : manager?.field,
    hasDefaults: release ? !release.hasHiddenValues : defaults !== undefined,
    setting(name) {
      const dashed = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      const object = valueIn(cluster.find(LONGHORN, 'Setting', dashed));
      const places = [
        object && fieldOf(object, 'value'),
        release?.values.at('defaultSettings', name),
        defaults?.at(dashed),
      ];
      return places.find((place) => place?.isSet);
    },
    managersAmong(nodes) {
      if (manager) return podRegion(nodes, manager.podField, true);
      const [tolerations, selector] = [value('tolerations'), value('nodeSelector')];
      if (!release || release.hasHiddenValues || tolerations?.isUnknown) return everywhere(nodes);
      return narrow(
        toleratedRegion(nodes, tolerations?.items() ?? [], true),
        selector && nodeSelectorConstraint(selector),
      );
    },
  };
});

/** Settings are strings in objects and booleans in values. */
export function isOn(setting: Field | undefined): boolean | undefined {
  const text = String(setting?.value);
  return text === 'true' ? true : text === 'false' ? false : undefined;
}

export interface ReplicaHosts extends Eligible {
  /** The setting that leaves some nodes without a disk. */
  readonly diskSetting: Field | undefined;
}

/** The nodes that can hold a replica: they run the manager, take new replicas and have a disk. */
export const replicaHostsIn = memoize((cluster: Cluster): ReplicaHosts => {
  const { setting, managersAmong, hasDefaults } = longhornIn(cluster);
  // The pods that run replicas take their tolerations from a setting, such as `key=value:NoSchedule; other:NoExecute`.
  const tolerations = setting('taintToleration');
  const tolerated = (tolerations?.string() ?? '')
    .split(';')
    .filter((entry) => entry.includes(':'))
    .map((entry) => entry.split(/[=:]/)[0]?.trim());
  const isTolerated = ({ key, effect }: Taint) =>
    (tolerations ? tolerations.isUnknown : !hasDefaults) ||
    effect === 'PreferNoSchedule' ||
    key.startsWith('node.kubernetes.io/') ||
    tolerated.includes(key) ||
    tolerated.includes('');
  const labelled = setting('createDefaultDiskLabeledNodes');
  const diskSetting = isOn(labelled) ? labelled : undefined;
  const skipsCordoned = isOn(setting('disableSchedulingOnCordonedNode')) ?? true;
  const takesReplicas = (node: Node) =>
    node.taints.every(isTolerated) &&
    ownObjectOf(node, cluster)?.at('spec', 'allowScheduling').value !== false &&
    !(skipsCordoned && node.taints.some(({ key }) => key === 'node.kubernetes.io/unschedulable'));
  const hasDisk = (node: Node) =>
    !diskSetting ||
    Boolean(ownObjectOf(node, cluster)?.at('spec', 'disks').entries().length) ||
    /^(?:true|config)$/i.test(labelOf(node.labels, 'node.longhorn.io/create-default-disk') ?? '');
  const { possible, likely, isGuess } = eligibleAmong(cluster.facts.nodes, managersAmong);
  return {
    possible: possible.filter((node) => takesReplicas(node) && (hasDisk(node) || !node.labelsComplete)),
    likely: likely.filter((node) => takesReplicas(node) && hasDisk(node)),
    isGuess,
    diskSetting,
  };
});

/** Longhorn's own Node object for a node. */
function ownObjectOf({ name }: Node, cluster: Cluster): Field | undefined {
  const object = name === undefined ? undefined : valueIn(cluster.find(LONGHORN, 'Node', name));
  return object && fieldOf(object);
}

export interface Tagged {
  readonly name: string;
  readonly field: Field;
  readonly nodeTags: readonly string[];
  /** One list for each disk. */
  readonly diskTags: readonly (readonly string[])[];
  readonly isUnknown: boolean;
}

/** The nodes whose tags the files give, through Longhorn's Node objects or the annotations that seed them. */
export const taggedNodesIn = memoize((cluster: Cluster): Tagged[] => {
  const tagged = ({ name }: Resource, field: Field, tags: Field | undefined, disks: readonly Field[]): Tagged => ({
    name,
    field,
    nodeTags: tags?.strings() ?? [],
    diskTags: disks.map((disk) => disk.at('tags').strings()),
    isUnknown: field.isPartlyUnknown,
  });
  const annotated = cluster.resources('', 'Node').flatMap((node) => {
    const annotations = fieldOf(node, 'metadata', 'annotations');
    const [tags, disks] = ['default-node-tags', 'default-disks-config'].map((key) =>
      embeddedAt(annotations.at(`node.longhorn.io/${key}`)),
    );
    return tags || disks ? [tagged(node, annotations, tags, disks?.items() ?? [])] : [];
  });
  const own = cluster.resources(LONGHORN, 'Node').map((node) => {
    const spec = fieldOf(node, 'spec');
    return tagged(node, spec, spec.at('tags'), spec.at('disks').children());
  });
  return [...new Map([...annotated, ...own].map((node) => [node.name, node])).values()];
});

/** The tags that a class's `diskSelector` or `nodeSelector` asks for. */
export function tagsIn(selector: Field): string[] {
  return (selector.string() ?? '')
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);
}
