import { findPlatform } from '../catalog/platforms.ts';
import { stringAt } from '../core/json.ts';
import { fileOf } from '../core/origin.ts';
import { type Unchecked, UsageError } from '../core/problem.ts';
import type { Resource } from '../core/resource.ts';
import type { Settings } from '../core/settings.ts';
import type { Target } from '../core/target.ts';
import { compareVersions, parseVersion, type Version } from '../core/version.ts';
import { displayPath } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { attributeSetups, chooseNamed } from './attribute.ts';
import { setupsAt } from './discover.ts';
import type { Node, PlatformFacts } from './facts.ts';
import { platformOfNodes, platformOfObjects } from './infer.ts';
import { kubeletsOfNode, readNodeObject } from './node-objects.ts';
import { eitherOf, mayDescribe, type NodeSetup } from './setup.ts';

/** What the user's word, Node objects and node configuration say of a target's cluster, in that order of trust. */
export function describePlatform(target: Target, settings: Settings, workspace: Workspace): PlatformFacts {
  const objects = target.resources.filter(({ kind, group }) => kind === 'Node' && group === '');
  const ofNodes = settings.platform ? undefined : platformOfNodes(objects);
  const { setup, unchecked } = setupOf(
    target,
    settings,
    workspace,
    findPlatform(settings.platform)?.id ?? ofNodes?.platform,
  );
  const ofSetup = setup?.platform ? { platform: setup.platform, field: setup.field } : undefined;
  const evidence = settings.platform ? undefined : (ofNodes ?? ofSetup ?? platformOfObjects(target.resources));
  const platform = findPlatform(settings.platform ?? evidence?.platform);

  const isExported = objects.some(({ source, live }) => source === 'snapshot' || live);
  const written = objects.map((object) => readNodeObject(object, settings.complete || isExported));
  const configured = setup?.kubelets ?? [];
  const listed = setup?.listing && !isExported ? configured.map(({ node }) => node) : [];
  const nodes = joinNodes(listed, written);
  // Objects that only add a label or a taint to some node say nothing of how many there are.
  const isListed =
    listed.length > 0 || written.some(({ labelsComplete, field }) => labelsComplete || field.at('status').isSet);
  const isDescribed = new Set(listed);
  const ofObjects = nodes.filter((node) => !isDescribed.has(node)).flatMap((node) => kubeletsOfNode(node, configured));
  const kubelets =
    written.length === 0 || !isListed
      ? configured
      : [...configured.filter(({ node }) => nodes.includes(node)), ...ofObjects];
  return {
    platform,
    unchecked,
    evidence: evidence?.field,
    kubernetesVersion: settings.kubernetesVersion ?? oldestKubelet(objects) ?? setup?.kubernetesVersion,
    nodes: isListed ? nodes : [],
    nodesComplete: isListed && (settings.complete || isExported),
    kubelets,
    configs: setup?.configs,
    podSecurity: setup ? setup.podSecurity : platform?.podSecurity,
    kubeletRoot: setup?.kubeletRoot,
  };
}

function setupOf(
  target: Target,
  settings: Settings,
  workspace: Workspace,
  platform: string | undefined,
): { setup: NodeSetup | undefined; unchecked?: Unchecked } {
  if (settings.nodeConfig.length > 0) {
    const setups = setupsAt(workspace, settings.nodeConfig);
    const fitting = setups.filter((setup) => !settings.platform || mayDescribe(setup, platform));
    const [foreign] = fitting.length === 0 ? setups : [];
    if (foreign) {
      const path = displayPath(workspace.fs.cwd, fileOf(foreign.field.resource));
      const cause = `is for ${foreign.platform}, but the platform is ${platform}`;
      throw new UsageError(`the node configuration ${path} ${cause}`);
    }
    return { setup: eitherOf(chooseNamed(fitting, target, workspace)) };
  }
  const { setups, nearest } = attributeSetups(target, workspace, platform);
  const setup = eitherOf(setups);
  if (setup || !nearest || target.dormant) return { setup };
  const path = fileOf(nearest.field.resource);
  const reason = `${displayPath(workspace.fs.cwd, path)} was not used for every target; name the right node configuration with --node-config`;
  return { setup, unchecked: { reason, path } };
}

/** Node objects, with the listed machines that they leave out. An object that only adds labels keeps its machine's taints. */
function joinNodes(listed: readonly Node[], written: readonly Node[]): readonly Node[] {
  if (written.length === 0) return listed;
  const byName = new Map(listed.map((node) => [node.name, node]));
  // Machines without names cannot be told from the objects, so the longer list stands.
  if (byName.has(undefined)) return listed.length > written.length ? listed : written;
  const joined = written.map((node) => {
    const machine = byName.get(node.name);
    byName.delete(node.name);
    return machine && !node.labelsComplete
      ? { ...node, labels: { ...machine.labels, ...node.labels }, taints: [...machine.taints, ...node.taints] }
      : node;
  });
  return [...joined, ...byName.values()];
}

function oldestKubelet(objects: readonly Resource[]): Version | undefined {
  const versions = objects.map(({ value }) => parseVersion(stringAt(value, 'status', 'nodeInfo', 'kubeletVersion')));
  return versions.filter((version) => version !== undefined).sort(compareVersions)[0];
}
