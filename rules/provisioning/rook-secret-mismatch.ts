import {
  type Cluster,
  defineRule,
  type Field,
  fieldOf,
  isExternal,
  isGenerated,
  isUnresolved,
  nearMiss,
  relatedAt,
} from '../../src/lint/engine/api.ts';
import { type RookClass, rookClassesIn } from '../common/ceph/classes.ts';
import { claimsOfClass } from '../common/chain.ts';

const USES = [
  { key: 'provisioner', user: 'provisioner', outcome: 'will stay Pending', isVital: true },
  { key: 'node-stage', user: 'node', outcome: 'will not mount', isVital: true },
  { key: 'controller-publish', user: 'provisioner', outcome: 'may not attach', isVital: false },
  { key: 'controller-expand', user: 'provisioner', outcome: 'will not grow', isVital: false },
];
const ROOK_SECRET = /^rook-csi-(rbd|cephfs)-(?:provisioner|node)$/;

interface Mistake {
  readonly at: Field;
  readonly to: string;
  readonly consequence: string;
  readonly symptom: string | undefined;
  readonly isCertain: boolean;
}

export default defineRule({
  id: 'rook-secret-mismatch',
  stage: 'provisioning',
  severity: 'error',
  summary: "A StorageClass looks for Rook's CSI secrets under a name or in a namespace where Rook does not write them",
  symptoms: [
    'error getting secret rook-csi-* in namespace *: secrets * not found',
    'failed to find the secret rook-csi-* in the namespace *',
  ],
  check({ cluster, report }) {
    for (const rook of rookClassesIn(cluster)) {
      const { storageClass, ceph } = rook;
      const mistakes = USES.flatMap((use) => mistakeIn(rook, use, cluster) ?? []);
      const [first] = mistakes;
      if (!first || !ceph) continue;
      report({
        at: first.at,
        severity: first.isCertain ? 'error' : 'warning',
        message: `the PVCs of StorageClass ${storageClass.name} ${first.consequence}`,
        symptom: first.symptom,
        help: ['Set these parameters:', ...mistakes.map(({ at, to }) => `${at.path.at(-1)}: ${to}`)].join('\n'),
        fix: isGenerated(first.at.resource)
          ? undefined
          : {
              safety: 'unsafe',
              description: "point at Rook's secrets",
              edits: mistakes.map(({ at, to }) => ({ set: at, to })),
            },
        related: [relatedAt(fieldOf(ceph), 'the CephCluster'), ...claimsOfClass(storageClass, cluster)],
      });
    }
  },
});

function mistakeIn(
  { parameters, isBlock, ceph }: RookClass,
  use: (typeof USES)[number],
  cluster: Cluster,
): Mistake | undefined {
  const fieldFor = (part: string) => parameters.at(`csi.storage.k8s.io/${use.key}-secret-${part}`);
  const [name, namespace, home] = [fieldFor('name').string(), fieldFor('namespace').string(), ceph?.namespace];
  if (!ceph || !home || isUnresolved(home) || !name || !namespace) return undefined;
  if (cluster.find('', 'Secret', name, namespace).state === 'found') return undefined;

  const driver = isBlock ? 'rbd' : 'cephfs';
  const expected = `rook-csi-${driver}-${use.user}`;
  const owner = ROOK_SECRET.exec(name)?.[1];
  const mistake = (part: string, to: string, cause: string): Mistake => ({
    at: fieldFor(part),
    to,
    consequence: `${use.outcome}: ${cause}`,
    symptom: `error getting secret ${name} in namespace ${namespace}: secrets "${name}" not found`,
    // A script imports an external cluster's secrets, into any namespace.
    isCertain: use.isVital && !isExternal(ceph),
  });
  if (owner && namespace !== home) {
    return mistake(
      'namespace',
      home,
      `Rook writes ${name} into ${home}, the namespace of the CephCluster, and not into ${namespace}`,
    );
  }
  if (owner && owner !== driver) {
    return {
      ...mistake('name', expected, `${name} holds the key of the other driver`),
      symptom: undefined,
      isCertain: false,
    };
  }
  const isTypo = !owner && !name.startsWith(`${expected}-`) && nearMiss(name, [expected]);
  return isTypo ? mistake('name', expected, `Rook calls the secret ${expected}`) : undefined;
}
