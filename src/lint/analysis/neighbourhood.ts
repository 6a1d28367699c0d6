import { isDeepStrictEqual } from 'node:util';
import { isClusterScoped } from '../core/kinds.ts';
import { fileOf } from '../core/origin.ts';
import { type Resource, writtenResource } from '../core/resource.ts';
import type { Target } from '../core/target.ts';
import { buildCluster } from '../model/cluster.ts';
import type { Cluster } from '../model/types.ts';
import type { SourceFile } from '../source/file.ts';
import { manifestsIn } from '../source/manifests.ts';
import { memoize, remember } from '../util/collections.ts';
import { type Analysis, applied, installed } from './analyse.ts';
import { replay } from './replay.ts';

/** What some edited files hold and what lies near it, without the rest of the repository. */
export interface Neighbourhood {
  readonly before: Analysis;
  readonly after: Analysis;
}

/** A target's objects from the edited files, each with what takes its place. */
type Replacements = Map<Resource, readonly Resource[]>;

// They decide what else is deployed, or stand behind every namespace.
const FAR_REACHING = /^(?:kustomize\.|argoproj\.io|source\.toolkit)/;
const LOCAL_KINDS = new Set(['Namespace', 'PersistentVolume']);
// They bear on a claim or a pod of their namespace without being named by it.
const SHARED_KINDS = new Set(['PersistentVolumeClaim', 'ResourceQuota', 'LimitRange']);

/**
 * Reuses the targets, settings and platforms of the whole, so that its cost follows the edit and not the repository.
 * Undefined for an edit that may change how the repository is composed, or that reaches all of it.
 */
export function neighbourhoodOf(whole: Analysis, edited: readonly SourceFile[]): Neighbourhood | undefined {
  const originals = edited.map(({ path }) => whole.workspace.file(path));
  if (![...originals, ...edited].every(hasShortReach)) return undefined;

  const replacements = new Map<Target, Replacements>();
  for (const file of edited) {
    const holders = holdersIn(whole).get(file.path);
    if (!holders) return undefined;
    for (const [target, composed] of holders) {
      const replaced = replacementsFor(composed, whole.workspace.file(file.path), file);
      if (!replaced) return undefined;
      replacements.set(target, new Map([...(replacements.get(target) ?? []), ...replaced]));
    }
  }

  const parts = [...replacements].map(([target, replaced]) => {
    const cluster = whole.clusterOf(target);
    const isNear = nearnessTo([...replaced].flat(2), target, cluster);
    const resources = composedIn(target).filter(isNear);
    const { gaps } = cluster.target;
    const before = {
      ...target,
      resources,
      gaps,
      releases: target.releases.filter(({ at }) => !isRelease(at.resource) && isNear(at.resource)),
      unchecked: [],
    };
    const unread = edited.flatMap((file) => manifestsIn(file).unread).map(({ file }) => ({ reason: file.path }));
    const after = {
      ...before,
      resources: resources.flatMap((each) => replaced.get(each) ?? each),
      gaps: [...gaps, ...unread],
    };
    return { cluster, before, after };
  });
  return {
    before: partOf(whole, originals, new Map(parts.map(({ before, cluster }) => [before, cluster]))),
    after: partOf(whole, edited, new Map(parts.map(({ after, cluster }) => [after, cluster]))),
  };
}

const isRelease = ({ kind }: Resource) => kind === 'HelmRelease' || kind === 'HelmChart';

/** Less what HelmReleases create, which is made anew from the edited ones. */
const composedIn = memoize(({ resources }: Target) =>
  resources.filter(({ release }) => !release || !isRelease(release.at.resource)),
);

function hasShortReach(file: SourceFile): boolean {
  const { resources, problems } = manifestsIn(file);
  return (
    (problems.length > 0 || resources.some(({ kind }) => !isClusterScoped(kind))) &&
    resources.every(({ group, kind }) => !FAR_REACHING.test(group) && (!isClusterScoped(kind) || LOCAL_KINDS.has(kind)))
  );
}

/** For each file, the targets that hold objects of it, and those objects. */
const holdersIn = memoize(({ targets }: Analysis) => {
  const holders = new Map<string, Map<Target, Resource[]>>();
  for (const target of targets) {
    for (const resource of composedIn(target)) {
      const byTarget = remember(holders, fileOf(resource), () => new Map<Target, Resource[]>());
      remember(byTarget, target, () => []).push(resource);
    }
  }
  return holders;
});

function replacementsFor(composed: readonly Resource[], old: SourceFile, edited: SourceFile): Replacements | undefined {
  const [written, fresh] = [manifestsIn(old).resources, manifestsIn(edited).resources];
  const isBroken = manifestsIn(edited).unread.length > 0;
  if (composed.length === written.length && composed.every((each, index) => each.value === written[index]?.value)) {
    return new Map(composed.map((each, index) => [each, index > 0 ? [] : fresh.map((one) => ({ ...each, ...one }))]));
  }
  if (!isBroken && fresh.length !== written.length) return undefined;

  const replacements: Replacements = new Map();
  for (const each of composed) {
    const { document, path } = each.origin;
    const index = written.findIndex(
      ({ origin }) => origin.document === document && isDeepStrictEqual(origin.path, path),
    );
    const was = written[index];
    if (!was) return undefined;
    const now = isBroken ? fresh.find(({ kind, name }) => kind === was.kind && name === was.name) : fresh[index];
    const replayed = now && replay(was, each, now);
    if (now && !replayed) return undefined;
    replacements.set(each, replayed ? [replayed] : []);
  }
  return replacements;
}

/** What the whole cluster shares and what makes it, and what shares a namespace and a name with the edited objects. */
function nearnessTo(edited: readonly Resource[], target: Target, cluster: Cluster): (resource: Resource) => boolean {
  const namespaces = new Set(edited.flatMap(({ kind, namespace }) => (isClusterScoped(kind) ? [] : [namespace])));
  const isBeside = ({ kind, namespace }: Resource) =>
    !isClusterScoped(kind) && (namespace === undefined || namespaces.has(undefined) || namespaces.has(namespace));
  const textOf = ({ origin }: Resource) => origin.document.file.text;
  const texts = [...new Set(edited.map(textOf))];
  const named = [
    ...edited,
    ...composedIn(target).filter((each) => isBeside(each) && texts.some((text) => text.includes(each.name))),
  ];
  const names = [...new Set(named.map(({ name }) => name))];
  const near = new Set(named);
  const shared = sharedIn(cluster);
  return (resource) =>
    near.has(resource) ||
    shared.has(resource.origin) ||
    (resource.kind === 'Namespace' && namespaces.has(resource.name)) ||
    (isBeside(resource) && (SHARED_KINDS.has(resource.kind) || names.some((name) => textOf(resource).includes(name))));
}

/** By origin, which an object keeps through expansion and the schema check. */
const sharedIn = memoize(
  ({ target }: Cluster) =>
    new Set(
      target.resources.flatMap((each) =>
        isClusterScoped(each.kind) && each.kind !== 'Namespace' ? writtenResource(each).origin : [],
      ),
    ),
);

function partOf(whole: Analysis, files: readonly SourceFile[], wholeClusters: ReadonlyMap<Target, Cluster>): Analysis {
  const file = (path: string) => files.find((each) => each.path === path) ?? whole.workspace.file(path);
  const workspace = { ...whole.workspace, files, file };
  const clusters = new Map(
    [...wholeClusters].map(([target, { settings, facts }]) => [
      target,
      buildCluster(applied(installed(target, settings, workspace), settings, workspace), settings, facts),
    ]),
  );
  return {
    workspace,
    problems: files.flatMap((each) => manifestsIn(each).problems),
    paths: new Set(),
    targets: [...clusters.keys()],
    clusters: () => clusters.values(),
    clusterOf: (target) => clusters.get(target) ?? whole.clusterOf(target),
  };
}
