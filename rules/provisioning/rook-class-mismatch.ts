import {
  type Cluster,
  cephObjectsIn,
  cephPartsIn,
  defineRule,
  type Field,
  fieldOf,
  isErasureCoded,
  isExternal,
  isGenerated,
  listOf,
  poolsOf,
  type Resource,
  ROOK,
  type RookClass,
  rookClassesIn,
  setTo,
  typoOf,
} from '../../src/lint/engine/api.ts';
import { claimsOfClass } from '../common/chain.ts';

export default defineRule({
  severity: 'error',
  summary: "A StorageClass's clusterID, pool or fsName matches no Ceph resource",
  symptoms: [
    'missing configuration for cluster ID *',
    'pool not found: pool (*) not found in Ceph cluster',
    'invalid pool layout *--need a valid data pool',
    'rpc error: code = InvalidArgument desc = volume not found',
    'rados: ret=-95, Operation not supported',
  ],
  check({ cluster, report, unchecked }) {
    for (const rook of rookClassesIn(cluster)) {
      const { storageClass, ceph } = rook;
      if (ceph && isExternal(ceph)) continue;
      const dangling = (ceph ? (rook.isBlock ? blockPoolOf : filesystemOf) : clusterOf)(rook, cluster);
      if (!dangling) continue;
      const { at, kind, namespace, cause, symptom, choices } = dangling;
      const written = String(at.value);
      const names = choices.flatMap(({ name }) => name ?? []);
      const typo = typoOf(written, names);
      const meant = dangling.meant ?? typo;
      const isHidden = names.length < choices.length || cluster.miss(kind, undefined, namespace).state === 'unknown';
      if (!dangling.meant && (isHidden || (!ceph && choices.length === 0)) && !typo) {
        unchecked(`the ${kind} behind a StorageClass is not in these files`, at);
        continue;
      }
      const isProven = dangling.meant || (!isHidden && (typo || cluster.settings.complete));
      const advice = names.length > 0 ? `Use ${listOf(names, 'or')}, or create ${written}.` : `Create the ${kind}.`;
      report({
        at,
        assumptions: [!isProven && { unless: `it is created elsewhere` }],
        message: `the PVCs of StorageClass ${storageClass.name} will stay Pending: ${cause}`,
        symptom,
        help: meant ? `Use ${meant}.` : advice,
        fix: meant && !isGenerated(at.resource) ? setTo(at, meant, 'unsafe', `use ${meant}`) : undefined,
        related: [
          ...choices
            .filter(({ name }) => name === (meant ?? names[0]))
            .map(({ resource }) => ({ at: fieldOf(resource), label: `this one is ${meant ?? names[0]}` })),
          ...claimsOfClass(storageClass, cluster),
        ],
      });
    }
  },
});

/** A parameter that names nothing in the files. */
interface Dangling {
  readonly at: Field;
  readonly kind: string;
  readonly namespace?: string | undefined;
  readonly cause: string;
  readonly symptom: string;
  readonly choices: readonly { readonly name: string | undefined; readonly resource: Resource }[];
  /** The choice that a well-known confusion points to. */
  readonly meant?: string | undefined;
}

function clusterOf({ parameters }: RookClass, cluster: Cluster): Dangling | undefined {
  const at = parameters.at('clusterID');
  const id = at.string();
  const isPlainName = !/^[0-9a-f]{32}$/.test(id ?? '');
  const isGenerated = !isPlainName && cephPartsIn(cluster).length > 0;
  if (!id || isGenerated || cluster.find('csi.ceph.io', 'ClientProfile', id).state === 'found') return undefined;
  const clusters = cluster.resources(ROOK, 'CephCluster');
  const secretNamespace = parameters.at('csi.storage.k8s.io/provisioner-secret-namespace').value;
  return {
    at,
    kind: 'CephCluster',
    cause: `clusterID must be a CephCluster's namespace, and ${id} has none`,
    symptom: `missing configuration for cluster ID "${id}"`,
    choices: isPlainName ? clusters.map((resource) => ({ name: resource.namespace, resource })) : [],
    meant: clusters.find(
      ({ name, namespace }) => isPlainName && name === id && (namespace === secretNamespace || secretNamespace !== id),
    )?.namespace,
  };
}

function blockPoolOf({ parameters, ceph }: RookClass, cluster: Cluster): Dangling | undefined {
  const namespace = ceph?.namespace;
  const pools = cephObjectsIn(cluster, 'CephBlockPool', namespace).flatMap(poolsOf);
  for (const key of ['pool', 'dataPool']) {
    const at = parameters.at(key);
    const name = at.string();
    // Only built-in pools are renamed by spec.name, so either name may be the one.
    const pool = pools.find((each) => each.name === name || each.resource.name === name);
    const choices = pools.filter(
      ({ spec, name: each }) => !each?.startsWith('.') && (key === 'dataPool' || !isErasureCoded(spec)),
    );
    const shared = { at, kind: 'CephBlockPool', namespace, choices };
    if (pool && key === 'pool' && isErasureCoded(pool.spec)) {
      const cause = `an image's metadata cannot go in the erasure-coded pool ${name}, which belongs in dataPool`;
      return { ...shared, cause, symptom: 'rados: ret=-95, Operation not supported', meant: choices[0]?.name };
    }
    const cause = `the namespace of its CephCluster has no CephBlockPool ${name} in these files`;
    if (name && !pool) return { ...shared, cause, symptom: `pool not found: pool (${name}) not found in Ceph cluster` };
  }
  return undefined;
}

function filesystemOf({ parameters, ceph }: RookClass, cluster: Cluster): Dangling | undefined {
  const shared = { kind: 'CephFilesystem', namespace: ceph?.namespace };
  const filesystems = cephObjectsIn(cluster, shared.kind, shared.namespace);
  const [name, pool] = [parameters.at('fsName').string(), parameters.at('pool').string()];
  const filesystem = filesystems.find((each) => each.name === name);
  if (name && !filesystem) {
    const choices = filesystems.map((resource) => ({ name: fieldOf(resource, 'metadata', 'name').string(), resource }));
    const cause = `the namespace of its CephCluster has no CephFilesystem ${name} in these files`;
    const symptom = 'rpc error: code = InvalidArgument desc = volume not found';
    return { ...shared, at: parameters.at('fsName'), cause, symptom, choices };
  }
  const choices = filesystem ? poolsOf(filesystem).filter(({ spec }) => spec.path.includes('dataPools')) : [];
  if (!pool || choices.length === 0 || choices.some((each) => each.name === undefined || each.name === pool))
    return undefined;
  return {
    ...shared,
    at: parameters.at('pool'),
    cause: `CephFilesystem ${name} has no data pool ${pool}`,
    symptom: `invalid pool layout '${pool}'--need a valid data pool`,
    choices,
    meant: (choices.find(({ spec }) => pool.endsWith(String(spec.at('name').value))) ?? choices[0])?.name,
  };
}
