import {
  CEPH_DRIVERS,
  type Cluster,
  cephClustersIn,
  defineRule,
  type Field,
  fieldOf,
  findKubeletLayout,
  hasSubPath,
  isHostWritable,
  isWithinAny,
  type KubeletLayout,
  longhornIn,
  type NodePath,
  normalizePath,
  type RelatedLocations,
} from '../../src/lint/engine/api.ts';
import { dependentsOfDriver } from '../common/chain.ts';
import { chainFromPath, containedPaths } from '../common/nodes/node-paths.ts';

export default defineRule({
  severity: 'error',
  summary: "A folder has to be created on the node's read-only root filesystem",
  symptoms: [
    'failed to generate spec: failed to mkdir *: mkdir *: read-only file system',
    'failed to mkdir *: mkdir *: read-only file system',
    'mkdir /mnt/*: read-only file system',
  ],
  check({ cluster, report }) {
    const { platform, evidence } = cluster.facts;
    const layout = findKubeletLayout(platform?.id);
    if (!layout?.host) return;
    for (const { field, path = field.string(), outcome, related } of createdFolders(cluster)) {
      if (path === undefined) continue;
      const isWritable = isHostWritable(layout, path);
      if (isWritable ?? !isNewEntry(layout, path)) continue;
      report({
        at: field,
        label: 'on the read-only root',
        message: `${outcome}: ${path} cannot be created, because the root filesystem of ${platform?.title} is read-only`,
        assumptions: [isWritable === undefined && 'no system extension brings it'],
        symptom: `failed to mkdir "${path}": mkdir ${firstMissing(layout, path)}: read-only file system`,
        help: `Use a path under /var, such as /var/lib${normalizePath(path).replace(/^\/(?:mnt|etc)(?=\/)/, '')}, or a user volume under /var/mnt.`,
        related: [...related(), { at: evidence, label: `the nodes run ${platform?.title}` }],
      });
    }
  },
});

function createdFolders(
  cluster: Cluster,
): { field: Field; path?: string; outcome: string; related(): RelatedLocations }[] {
  const dataPath = longhornIn(cluster).setting('defaultDataPath');
  const ofLonghorn = { outcome: 'Longhorn will have no disk', related: () => dependentsOfDriver(cluster, 'longhorn') };
  return [
    ...containedPaths(cluster).flatMap(([nodePath]) => {
      const { field, path, subject, form } = nodePath;
      const outcome = `${subject} will not ${form === 'provisioner' ? 'be provisioned' : 'mount'}`;
      return isCreated(nodePath) ? [{ field, path, outcome, related: () => chainFromPath(nodePath) }] : [];
    }),
    ...cephClustersIn(cluster).map((ceph) => ({
      field: fieldOf(ceph, 'spec', 'dataDirHostPath'),
      outcome: `the monitors of CephCluster ${ceph.name} will not start`,
      related: () => dependentsOfDriver(cluster, ...CEPH_DRIVERS),
    })),
    ...(dataPath ? [{ field: dataPath, ...ofLonghorn }] : []),
  ];
}

/** The runtime creates it, unless the kubelet checks it first or puts a subPath of its own in its place. */
function isCreated({ form, type, uses }: NodePath): boolean {
  const mounts = uses.flatMap((use) => use.mounts);
  const isReplaced = mounts.length > 0 && mounts.every(hasSubPath);
  return form === 'provisioner' || ((type === '' || type === 'DirectoryOrCreate') && !isReplaced);
}

/** It lies in a tree whose usual entries are known, and is none of them. */
function isNewEntry({ host }: KubeletLayout, path: string): boolean {
  const [, tree, entry] = normalizePath(path).split('/');
  return entry !== undefined && host?.stock?.[`/${tree}`]?.includes(entry) === false;
}

function firstMissing({ host }: KubeletLayout, path: string): string {
  const existing = [...(host?.empty ?? []), ...Object.keys(host?.stock ?? {})].filter((folder) => folder !== '/');
  const depth = isWithinAny(path, existing) ? 3 : 2;
  return normalizePath(path).split('/').slice(0, depth).join('/');
}
