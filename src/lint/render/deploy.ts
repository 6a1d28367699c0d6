import { join } from 'node:path';
import { fieldOf } from '../core/field.ts';
import { fileOf } from '../core/origin.ts';
import { type Applier, identityOf, type Resource } from '../core/resource.ts';
import { textOf } from '../core/text.ts';
import { isInside } from '../source/paths.ts';
import { addTo } from '../util/collections.ts';
import { argoApplication } from './argo/application.ts';
import { applicationSet } from './argo/application-set.ts';
import { type DeployContext, type Deployer, isDeployer, isFluxKustomization } from './deployer.ts';
import { fluxKustomization } from './flux/kustomization.ts';
import { resourceSet } from './flux/resource-set.ts';
import { holderKey } from './flux/variables.ts';
import { nearResources } from './gaps.ts';
import { traceLocalCharts } from './helm/declared.ts';
import { reportLimit } from './kustomize/problems.ts';
import { COMPOSITION_LIMITS } from './limits.ts';
import { sourcesIn } from './sources.ts';
import { pathsIn, type Rendering, type Trace } from './trace.ts';

export interface Delivery {
  /** What each cluster receives. The one that the root is applied to has no name. */
  readonly clusters: ReadonlyMap<string | undefined, readonly Rendering[]>;
  /** What its deployers read, which leaves out the root unless that manages itself. */
  readonly reached: ReadonlySet<string>;
  readonly perhapsDeployed: readonly string[];
}

interface Pending {
  readonly deployer: Deployer;
  readonly cluster: string | undefined;
  readonly depth: number;
}

/** Follows the Flux and Argo CD resources in `root`, and those that they bring, to the end. */
export function deploy(root: Rendering, tools: Omit<DeployContext, 'find' | 'perhapsDeployed'>): Delivery {
  const clusters = new Map<string | undefined, Rendering[]>();
  const holders = new Map<string, Resource[]>();
  const context: DeployContext = {
    ...tools,
    perhapsDeployed: [],
    // One that is only in another namespace must be copied here, or the deployer would not work at all.
    find(kind, name, namespace) {
      const named = holders.get(`${kind}/${name}`) ?? [];
      const isOneObject = named.every((each) => each.origin.document === named[0]?.origin.document);
      return named.findLast((holder) => holder.namespace === namespace) ?? (isOneObject ? named[0] : undefined);
    },
  };
  const seen = new Set<string>();
  let pending: Pending[] = [];

  function hold(resources: readonly Resource[]): void {
    for (const resource of resources) {
      const key = holderKey(resource);
      if (key) addTo(holders, key, resource);
    }
  }

  function schedule(resources: readonly Resource[], trace: Trace, cluster: string | undefined, depth: number): void {
    for (const resource of resources.filter(isDeployer)) {
      const paths = sourcesIn(resource).map((source) => textOf(source.at('path')));
      const deployer = deployerOf(resource, context);
      const identity = JSON.stringify([cluster, identityOf(resource), paths, deployer.destination]);
      if (seen.has(identity)) continue;
      seen.add(identity);
      if (depth > COMPOSITION_LIMITS.depth)
        reportLimit(fieldOf(resource), `it nests more than ${COMPOSITION_LIMITS.depth} deployments`, trace);
      else if (seen.size <= COMPOSITION_LIMITS.deployments) pending.push({ deployer, cluster, depth });
      else if (seen.size === COMPOSITION_LIMITS.deployments + 1)
        reportLimit(fieldOf(resource), `one root has more than ${COMPOSITION_LIMITS.deployments} deployments`, trace);
    }
  }

  function applyAll(deployers: readonly Resource[]): void {
    schedule(deployers, root.trace, undefined, 1);
    while (pending.length > 0) {
      const round = pending;
      const isStuck = !round.some(({ deployer }) => deployer.isReady());
      pending = [];
      for (const item of round) {
        if (isStuck || item.deployer.isReady()) apply(item);
        else pending.push(item);
      }
    }
  }

  function apply({ deployer, cluster: home, depth }: Pending): void {
    const { resources: built, gaps, trace } = deployer.render();
    const appliedBy: Applier = {
      tool: deployer.resource.group === 'argoproj.io' ? 'argo' : 'flux',
      by: deployer.resource,
    };
    const resources = built.map((resource) => ({ ...resource, appliedBy }));
    const cluster = deployer.destination ?? home;
    addTo(clusters, cluster, { resources, gaps: nearResources(gaps, resources), trace });
    hold(resources);
    schedule(resources, trace, cluster, depth + 1);
  }

  hold(root.resources);
  // The one that applies the root itself goes first, so that the others are followed as it applies them.
  const deployers = root.resources.filter(isDeployer);
  applyAll(deployers.filter((deployer) => appliesItself(deployer, tools.sources.root)));
  applyAll(deployers);

  const renderings = [...clusters.values()].flat();
  for (const rendering of [root, ...renderings]) traceLocalCharts(rendering, tools.workspace);
  const reached = pathsIn(renderings.map(({ trace }) => trace));
  // A root that manages itself counts as its controller applies it.
  const resources = root.resources.filter((resource) => !reached.has(fileOf(resource)));
  const own = { ...root, resources, gaps: nearResources(root.gaps, root.resources) };
  clusters.set(undefined, [own, ...(clusters.get(undefined) ?? [])]);
  return { clusters, reached, perhapsDeployed: context.perhapsDeployed };
}

function appliesItself(deployer: Resource, sourceRoot: string): boolean {
  return sourcesIn(deployer).some((source) => {
    const path = textOf(source.at('path'));
    return path !== undefined && isInside(fileOf(deployer), join(sourceRoot, path));
  });
}

function deployerOf(resource: Resource, context: DeployContext): Deployer {
  if (isFluxKustomization(resource)) return fluxKustomization(resource, context);
  if (resource.kind === 'ResourceSet') return resourceSet(resource, context);
  return resource.kind === 'Application' ? argoApplication(resource, context) : applicationSet(resource, context);
}
