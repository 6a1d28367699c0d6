import { holdsKey } from '../../core/json.ts';
import { isWorkloadKind } from '../../core/kinds.ts';
import { fileOf } from '../../core/origin.ts';
import type { Resource } from '../../core/resource.ts';
import type { Gap } from '../../core/target.ts';
import { type Rendering, releasesIn, type Trace } from '../../render/trace.ts';
import { compact, memoize } from '../../util/collections.ts';
import type { Dormancy } from '../dormancy.ts';
import type { Unit } from '../roots.ts';

/** Units that go to one cluster together: a target in the making. */
export interface Group {
  readonly units: readonly Unit[];
  /** The file or folder that it is named after. */
  path: string;
  /** The cluster that it is meant for, where the layout names one. */
  environment: string | undefined;
  /** One of several alternatives or samples. It joins nothing further up, and nothing there relies on it. */
  isAlone: boolean;
  /** Where it looks for what it refers to and lacks, nearest first. */
  readonly scopes: Scope[];
  /** The other clusters that its files describe, and itself. */
  family?: Group[] | undefined;
  /** What keeps it apart from its neighbours, where its units do not say. */
  reason?: string | undefined;
  dormancy?: Dormancy | undefined;
  /** The name that the config file gives it. */
  statedName?: string | undefined;
}

/** The groups that meet in one folder. */
export interface Scope {
  /** Those whose objects the others may use. */
  readonly providers: readonly Group[];
  /** Those that only might supply an object, which makes its absence unknown. */
  readonly doubtful: readonly Group[];
  /** They share a cluster, so a class or volume counts even where nothing names it. */
  readonly isOneCluster: boolean;
}

export function groupOf(units: readonly Unit[], path: string): Group {
  return { units, path, environment: units[0]?.destination, isAlone: false, scopes: [] };
}

export const resourcesOf = memoize((group: Group): readonly Resource[] =>
  withoutBareNamespaces(renderingsOf(group).flatMap(({ resources }) => resources)),
);

const NAMESPACE_SETTING = /^(?:pod-security\.kubernetes\.io|volsync\.backube|openshift\.io)\//;

/** An upstream manifest often brings its own copy of a namespace, beside the one that says what its pods may do. */
function withoutBareNamespaces(resources: Resource[]): Resource[] {
  const hasSettings = ({ value }: Resource) => holdsKey(value, NAMESPACE_SETTING);
  const namespaces = resources.filter(({ kind }) => kind === 'Namespace');
  if (namespaces.length < 2) return resources;
  const settled = new Set(namespaces.filter(hasSettings).map(({ name }) => name));
  const bare = new Set(namespaces.filter((each) => settled.has(each.name) && !hasSettings(each)));
  return bare.size > 0 ? resources.filter((each) => !bare.has(each)) : resources;
}

function renderingsOf({ units }: Group): Rendering[] {
  return units.flatMap(({ renderings }) => renderings);
}

export function tracesOf(group: Group): Trace[] {
  return renderingsOf(group).map(({ trace }) => trace);
}

export function gapsOf(group: Group): Gap[] {
  return renderingsOf(group).flatMap(({ gaps }) => gaps);
}

const REPEATABLE = /^(?:StorageClass|CSIDriver|Volume\w+|ResourceQuota|LimitRange)$/;
const UNIQUE = /^(?:PersistentVolume(?:Claim)?|HelmRelease|Kustomization|Application|Ceph\w+|Cluster|Node)$/;

/** An object that no cluster holds twice, though apps may each carry an equal copy of a class. */
export interface IdentityKey {
  readonly identity: string;
  readonly resource: Resource;
  readonly mayRepeat: boolean;
}

const identitiesIn = memoize((unit: Unit): readonly IdentityKey[] => {
  const identities: IdentityKey[] = [];
  for (const { resources, trace } of unit.renderings) {
    for (const { id, namespace = 'default', resource } of releasesIn([trace])) {
      identities.push({ identity: `release/${namespace}/${id}`, resource, mayRepeat: false });
    }
    for (const resource of resources) {
      const { kind, namespace = 'default', name } = resource;
      const mayRepeat = REPEATABLE.test(kind);
      if (name && (mayRepeat || isWorkloadKind(kind) || UNIQUE.test(kind))) {
        identities.push({ identity: `${kind}/${namespace}/${name}`, resource, mayRepeat });
      }
    }
  }
  return compact(identities);
});

export function identitiesOf(group: Group): readonly IdentityKey[] {
  const [only, other] = group.units;
  return only && !other ? identitiesIn(only) : group.units.flatMap(identitiesIn);
}

const marksOf = memoize(
  (group: Group) =>
    new Set(
      identitiesOf(group).flatMap(({ identity, resource, mayRepeat }) =>
        mayRepeat ? identity : [identity, fileOf(resource)],
      ),
    ),
);

/** Whether two groups are versions of one thing: they define the same object, or build on the same files. */
export function areAlternatives(a: Group, b: Group): boolean {
  if (a === b) return true;
  const [fewer, more] = [marksOf(a), marksOf(b)].sort((x, y) => x.size - y.size);
  for (const mark of fewer ?? []) if (more?.has(mark)) return true;
  return false;
}
