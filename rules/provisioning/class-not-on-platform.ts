import {
  type Cluster,
  defaultAnnotation,
  defineRule,
  isAtLeast,
  listOf,
  namesOf,
  nearMiss,
  provisionRequestsIn,
  type StorageClass,
  staticClassNames,
} from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { NO_CLASS, platformWithClass } from '../common/pending.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A PVC relies on a well-known or default StorageClass that this platform does not come with',
  symptoms: ['storageclass.storage.k8s.io "*" not found', NO_CLASS],
  check({ cluster, report, definedElsewhere }) {
    const { platform, evidence } = cluster.facts;
    if (!platform) return;
    const own = namesOf(cluster.classes);
    const shown = { at: evidence, label: `shows ${platform.title}` };
    const lacksDefault = isWithoutDefault(cluster);
    // Where people install all their own storage, any name may be theirs.
    const hasStockNames = platform.classes.length > 0 || platform.cloud !== undefined;
    for (const { claim } of provisionRequestsIn(cluster)) {
      const { className, classField, storageClass, backing } = claim;
      if (lacksDefault && !classField.mayBeSet) {
        report({
          at: classField,
          label: 'no storageClassName',
          message: `${claim.title} will stay Pending: it names no StorageClass, a new ${platform.title} cluster has no default, and nothing in these files sets one`,
          assumptions: [{ unless: 'a default is set elsewhere' }],
          symptom: NO_CLASS,
          help: 'Set storageClassName, or mark a StorageClass as the default. If one is marked elsewhere, declare it in the config file.',
          related: [shown, ...usersOf(claim)],
        });
      }
      if (!hasStockNames || !className || storageClass.state !== 'unseen' || nearMiss(className, own)) continue;
      const home = platformWithClass(className);
      if ((!home && !backing.driver?.cloud) || definedElsewhere('StorageClass', className)) continue;
      report({
        at: claim.classField,
        label: home ? `a StorageClass of ${home.title}` : 'not preinstalled',
        message: `${claim.title} will stay Pending: ${platform.title} does not come with a StorageClass ${className}, and nothing in these files creates it`,
        assumptions: [{ unless: 'it is created elsewhere' }],
        symptom: `storageclass.storage.k8s.io "${className}" not found`,
        help: `${own.length > 0 ? `Use ${listOf(own, 'or')}, or define` : 'Define'} the StorageClass. If it is created elsewhere, declare it in the config file.`,
        related: [shown, ...usersOf(claim)],
      });
    }
  },
});

/** Neither the platform nor the files give a default class, and no volume without a class makes up for it. */
function isWithoutDefault(cluster: Cluster): boolean {
  const { platform, kubernetesVersion } = cluster.facts;
  if (!platform || platform.hasOwnDefault || cluster.miss('StorageClass').state !== 'unseen') return false;
  if (staticClassNames(cluster).has('')) return false;
  if (platform.hadDefaultBefore && isAtLeast(kubernetesVersion, platform.hadDefaultBefore) === false) return false;
  // A class that tries to be the default and fails has a rule of its own.
  const isPlain = ({ isDefault, field }: StorageClass) =>
    isDefault === false && [undefined, 'false'].some((value) => (field && defaultAnnotation(field))?.value === value);
  if (!cluster.classes.every(isPlain)) return false;
  // Off a cloud, only files that hold the cluster's classes say anything about its default.
  return (
    platform.cloud !== undefined ||
    (platform.classes.length === 0 && cluster.classes.some(({ driver, isDynamic }) => driver && isDynamic))
  );
}
