import { identityOf, type Resource } from '../../core/resource.ts';
import type { Target } from '../../core/target.ts';
import { eachOnce } from '../../render/kustomize/accumulation.ts';
import { allTraces, releasesIn } from '../../render/trace.ts';
import { displayPath } from '../../source/paths.ts';
import type { Workspace } from '../../source/workspace.ts';
import { groupBy, lazy, memoize } from '../../util/collections.ts';
import type { Folders } from '../folders.ts';
import { claimsOfOtherTools } from '../other-tools.ts';
import type { Unit } from '../roots.ts';
import type { Selection } from '../selection.ts';
import type { StatedLayout } from '../stated.ts';
import { resolveExternal } from './external.ts';
import { type Group, gapsOf, resourcesOf, tracesOf } from './group.ts';

interface Surroundings {
  readonly workspace: Workspace;
  readonly folders: Folders;
  readonly selection: Selection;
  readonly stated: StatedLayout | undefined;
}

/** The target of each group. What it holds is worked out on first use, as most peers are never looked at. */
export function targetsOf(
  groups: readonly Group[],
  { workspace, folders, selection, stated }: Surroundings,
): Map<Group, Target> {
  const deployed = groups.filter((group) => group.units[0]?.sourceRoot !== undefined && !group.dormancy);
  for (const family of groupBy(deployed, ({ units }) => units[0]?.sourceRoot).values()) {
    for (const group of family) group.family = family;
  }
  const targets = new Map<Group, Target>();
  const peersOf = memoize((family: Group[]) => family.flatMap((group) => targets.get(group) ?? []));
  const ofOtherTools = lazy(() => claimsOfOtherTools(workspace, folders));
  const taken = new Map<string, number>();
  // Where two would have one name, what the config states keeps it, and then what a controller deploys.
  for (const group of new Set([...groups.filter(({ statedName }) => statedName), ...deployed, ...groups])) {
    const plain = group.statedName ?? nameOf(group, workspace);
    const count = (taken.get(plain) ?? 0) + 1;
    taken.set(plain, count);
    const contents = lazy(() => {
      const external = resolveExternal(group);
      const resources = eachOnce(
        withWrittenClaims([...external.resources, ...resourcesOf(group)]),
        (resource) => resource,
      );
      return { resources, borrowed: external.resources, gaps: [...gapsOf(group), ...external.gaps, ...ofOtherTools()] };
    });
    const [first] = group.units;
    const name = count === 1 ? plain : `${plain}#${count}`;
    const isDeployed = stated?.isDeployed(name);
    if (isDeployed !== undefined)
      group.dormancy = isDeployed ? undefined : { path: group.path, reason: 'the config file says so' };
    const { dormancy } = group;
    targets.set(group, {
      name,
      reason: dormancy ? `not deployed: ${dormancy.reason}` : reasonFor(group, folders, workspace),
      directory: first && first.path === group.path ? first.directory : group.path,
      dormant: dormancy && true,
      isSample: !group.statedName && folders.isolated(first?.directory ?? workspace.root) !== workspace.root,
      isNamed: dormancy && selection.isLive(group),
      get resources() {
        return contents().resources;
      },
      get borrowed() {
        return contents().borrowed;
      },
      get gaps() {
        return contents().gaps;
      },
      get releases() {
        return releasesIn(tracesOf(group));
      },
      get unchecked() {
        return [...allTraces(tracesOf(group))].flatMap(({ unchecked }) => unchecked);
      },
      get peers() {
        return group.family && peersOf(group.family);
      },
    });
  }
  return targets;
}

/** A PVC that is written out takes the place of a chart's, whichever comes first. */
function withWrittenClaims(resources: readonly Resource[]): Resource[] {
  const isClaim = ({ kind }: Resource) => kind === 'PersistentVolumeClaim';
  const written = new Set(resources.filter((each) => isClaim(each) && !each.release).map(identityOf));
  return resources.filter((each) => !(isClaim(each) && each.release && written.has(identityOf(each))));
}

function nameOf({ path, units: [first] }: Group, { root }: Workspace): string {
  if (!first?.destination) return displayPath(root, path);
  const base = displayPath(root, first.sourceRoot ?? root);
  return `${base === '.' ? '' : base}@${first.destination}`;
}

const APART_BY_NATURE: Partial<Record<Unit['nature'], string>> = {
  deployment: 'Flux or Argo CD resources here deploy it, and nothing else deploys them',
  overlay: 'it is an overlay that no other kustomization includes',
  component: 'it is a component that no kustomization uses',
  chart: 'it is a chart that nothing is known to install',
};

function reasonFor(group: Group, folders: Folders, { root }: Workspace): string {
  const {
    statedName,
    reason,
    environment,
    units: [first],
  } = group;
  if (statedName) return 'the config file gives its paths';
  if (first?.destination) return `the files send it to the cluster ${first.destination}`;
  const known = (first && APART_BY_NATURE[first.nature]) ?? reason;
  if (known) return known;
  if (environment) return `the folder ${environment} stands for one cluster`;
  const isolated = folders.isolated(first?.directory ?? root);
  if (isolated !== root) return `${displayPath(root, isolated)} is a sample, unrelated to the rest`;
  return 'its manifests define nothing twice, so they are taken to share a cluster';
}
