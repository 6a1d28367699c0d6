import { findPlatform } from '../catalog/platforms.ts';
import type { Settings } from '../data/settings.ts';
import type { Notes, Target } from '../data/target.ts';
import type { Workspace } from '../source/workspace.ts';
import type { PlatformFacts } from './facts.ts';
import { platformOfNodes, platformOfObjects } from './infer.ts';
import { readNodeObject } from './node-objects.ts';

export function describePlatform(
  target: Target,
  settings: Settings,
  _workspace: Workspace,
  _notes: Notes,
): PlatformFacts {
  const objects = target.resources.filter(({ kind, group }) => kind === 'Node' && group === '');
  const nodesComplete = objects.length > 0 && (settings.complete || objects.some(({ existing }) => existing));
  const evidence = settings.platform ? undefined : (platformOfNodes(objects) ?? platformOfObjects(target.resources));
  const platform = findPlatform(settings.platform ?? evidence?.platform);
  return {
    platform,
    evidence: evidence?.field,
    podSecurity:
      platform?.id === 'talos' ? { level: 'baseline', exemptNamespaces: ['kube-system'], field: undefined } : undefined,
    kubernetesVersion: settings.kubernetesVersion,
    nodes: objects.map((object) => readNodeObject(object, nodesComplete)),
    nodesComplete,
  };
}
