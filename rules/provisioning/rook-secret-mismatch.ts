import {
  type Cluster,
  defineRule,
  type Flaw,
  fieldOf,
  isExternal,
  isGenerated,
  isUnresolved,
  nearMiss,
  type RookClass,
  rookClassesIn,
  unsafeFix,
} from '../../src/lint/engine/api.ts';
import { claimsOfClass } from '../common/chain.ts';

// Volumes may work without the last two.
const USES: readonly { key: string; user: string; outcome: string; severity?: 'warning' }[] = [
  { key: 'provisioner', user: 'provisioner', outcome: 'will stay Pending' },
  { key: 'node-stage', user: 'node', outcome: 'will not mount' },
  { key: 'controller-publish', user: 'provisioner', outcome: 'may not attach', severity: 'warning' },
  { key: 'controller-expand', user: 'provisioner', outcome: 'will not grow', severity: 'warning' },
];
const ROOK_SECRET = /^rook-csi-(rbd|cephfs)-(?:provisioner|node)$/;

type Mistake = Omit<Flaw, 'help'> & { readonly to: string; readonly outcome: string };

export default defineRule({
  severity: 'error',
  summary: "A StorageClass looks for Rook's CSI secrets under a name or in a namespace where Rook does not write them",
  symptoms: [
    'error getting secret rook-csi-* in namespace *: secrets * not found',
    'failed to find the secret rook-csi-* in the namespace *',
  ],
  check({ cluster, reportFlaw }) {
    for (const rook of rookClassesIn(cluster)) {
      const { storageClass, ceph } = rook;
      const mistakes = USES.flatMap((use) => mistakeIn(rook, use, cluster) ?? []);
      const [first] = mistakes;
      if (!first || !ceph) continue;
      const { to, outcome, ...flaw } = first;
      const edits = mistakes.map(({ at, to }) => ({ set: at, to }));
      reportFlaw(`the PVCs of StorageClass ${storageClass.name} ${outcome}`, {
        ...flaw,
        help: ['Set these parameters:', ...mistakes.map(({ at, to }) => `${at.key}: ${to}`)].join('\n'),
        fix: isGenerated(first.at.resource) ? undefined : unsafeFix("point at Rook's secrets", ...edits),
        related: [{ at: fieldOf(ceph), label: 'the CephCluster' }, ...claimsOfClass(storageClass, cluster)],
      });
    }
  },
});

function mistakeIn(
  rook: RookClass,
  { key, user, ...harm }: (typeof USES)[number],
  cluster: Cluster,
): Mistake | undefined {
  const { parameters, isBlock, ceph } = rook;
  const fieldFor = (part: string) => parameters.at(`csi.storage.k8s.io/${key}-secret-${part}`);
  const [name, namespace, home] = [fieldFor('name').string(), fieldFor('namespace').string(), ceph?.namespace];
  if (!ceph || !home || isUnresolved(home) || !name || !namespace) return undefined;
  if (cluster.find('', 'Secret', name, namespace).state === 'found') return undefined;

  const driver = isBlock ? 'rbd' : 'cephfs';
  const expected = `rook-csi-${driver}-${user}`;
  const owner = ROOK_SECRET.exec(name)?.[1];
  const mistake = (part: string, to: string, cause: string): Mistake => ({
    at: fieldFor(part),
    to,
    cause,
    ...harm,
    symptom: `error getting secret ${name} in namespace ${namespace}: secrets "${name}" not found`,
    assumptions: [isExternal(ceph) && { unless: "the external cluster's secrets were imported there" }],
  });
  if (owner && namespace !== home) {
    const cause = `Rook writes ${name} into ${home}, the namespace of the CephCluster, and not into ${namespace}`;
    return mistake('namespace', home, cause);
  }
  if (owner && owner !== driver) {
    const assumptions = [`the key has no rights for ${driver}`];
    return {
      ...mistake('name', expected, `${name} holds the key of the other driver`),
      symptom: undefined,
      assumptions,
    };
  }
  const isTypo = !owner && !name.startsWith(`${expected}-`) && nearMiss(name, [expected]);
  return isTypo ? mistake('name', expected, `Rook calls the secret ${expected}`) : undefined;
}
