import { type Field, fieldOf } from '../../../core/field.ts';
import type { Node } from '../../../platform/facts.ts';
import { embeddedAt } from '../../../source/embedded.ts';
import { memoize } from '../../../util/collections.ts';
import { nodeSelectorConstraint, podNodes, toleratedNodes } from '../../nodes/constraints.ts';
import { everywhere, type NodeSet, narrow } from '../../nodes/node-set.ts';
import type { Cluster } from '../../types.ts';

export const LONGHORN = 'longhorn.io';

export interface Longhorn {
  /** The release or the manager's DaemonSet. */
  readonly field: Field | undefined;
  /** A setting that is not in these files has its default. */
  readonly hasDefaults: boolean;
  /** By its name in the chart, from a Setting object, the chart's values or the default-settings ConfigMap. */
  setting(name: string): Field | undefined;
  /** Where the manager runs. Everywhere, if its installation is not in these files. */
  managersAmong(nodes: readonly Node[]): NodeSet;
}

export const longhornIn = memoize((cluster: Cluster): Longhorn => {
  const release = cluster.releases.find(({ chart }) => chart === 'longhorn');
  const manager = cluster.workloads.find(({ kind, name }) => kind === 'DaemonSet' && name === 'longhorn-manager');
  const map = cluster.object('', 'ConfigMap', 'longhorn-default-setting');
  const defaults = map && embeddedAt(map.at('data', 'default-setting.yaml'));
  const value = (key: string) =>
    ['longhornManager', 'global']
      .flatMap((part) => release?.values.at(part, key) ?? [])
      .find((field) => field.isUnknown || Object.keys(field.value ?? {}).length > 0);
  return {
    field: release ? fieldOf(release.resource) : manager?.field,
    hasDefaults: release ? !release.hasHiddenValues : defaults !== undefined,
    setting(name) {
      const dashed = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
      const own = cluster.object(LONGHORN, 'Setting', dashed)?.at('value');
      return [own, release?.values.at('defaultSettings', name), defaults?.at(dashed)].find((place) => place?.isSet);
    },
    managersAmong(nodes) {
      if (manager) return podNodes(nodes, manager.podField, true);
      const [tolerations, selector] = [value('tolerations'), value('nodeSelector')];
      if (!release || release.hasHiddenValues || tolerations?.isUnknown) return everywhere(nodes);
      const tolerated = toleratedNodes(nodes, tolerations?.items() ?? [], true);
      return narrow(tolerated, selector && nodeSelectorConstraint(selector));
    },
  };
});

/** Settings are strings in objects and booleans in values. */
export function isOn(setting: Field | undefined): boolean | undefined {
  const text = String(setting?.value);
  return text === 'true' ? true : text === 'false' ? false : undefined;
}
