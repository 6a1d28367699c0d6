import {
  addTo,
  type Claim,
  type Cluster,
  defineRule,
  type Field,
  groupBy,
  HOSTNAME,
  labelOf,
  memoize,
  NODE_NAME,
  type ProvisionRequest,
  plural,
  provisionRequestsIn,
  type StorageClass,
  traitsOf,
  unique,
  type Workload,
  ZONE,
} from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';

const MOST_OTHERS_SHOWN = 3;
const HELP =
  'Set volumeBindingMode: WaitForFirstConsumer, so that volumes are made where the pod is scheduled. An existing StorageClass must be deleted and created again.';

/** A claim whose volume is made on some node or in some zone before any pod is considered. */
interface EarlyClaim {
  readonly claim: Claim;
  readonly storageClass: StorageClass;
  readonly scope: 'node' | 'zone';
}

export default defineRule({
  severity: 'warning',
  summary: 'Immediate binding puts a zonal or node-local volume where its pod may not be able to follow',
  symptoms: ['node(s) had volume node affinity conflict', "node(s) didn't match PersistentVolume's node affinity"],
  check({ cluster, report }) {
    if (cluster.isSingleNode) return;
    const early = provisionRequestsIn(cluster).flatMap((each) => earlyClaim(each, cluster) ?? []);
    const byWorkload = new Map<Workload, EarlyClaim[]>();
    for (const each of early)
      for (const workload of unique(each.claim.uses.map((use) => use.workload))) addTo(byWorkload, workload, each);
    const exposed = [...byWorkload].flatMap(([workload, [first, ...others]]) => {
      if (!first || workload.replicas.max === 0) return [];
      const second = others.find((other) => !areKeptTogether(first, other));
      const limit = limitOn(workload, first.scope);
      return second || limit ? { ...first, workload, second, limit } : [];
    });
    // One change to the class mends them all.
    const byClass = groupBy(exposed, ({ storageClass }) => storageClass);
    const advised = new Set(byClass.keys());
    for (const [storageClass, [first, ...others]] of byClass) {
      if (!first) continue;
      const { claim, scope, workload, second, limit } = first;
      const more = others.length > 0 ? `; so may ${plural(others.length, 'other workload')}` : '';
      const cause = second
        ? `the volumes of ${claim.name} and ${second.claim.name} may each be made ${scope === 'zone' ? 'in another zone' : 'on another node'}`
        : `the volume of ${claim.name} may be made ${scope === 'zone' ? 'in a zone' : 'on a node'} that its pods cannot use`;
      report({
        at: claim.classField,
        label: 'bound before the pod is scheduled',
        message: `${workload.title} may stay Pending: StorageClass ${storageClass.name} binds at once, so ${cause}${more}`,
        symptom: "node(s) didn't match PersistentVolume's node affinity",
        help: HELP,
        related: [
          { at: storageClass.field?.at('volumeBindingMode'), label: 'Immediate' },
          second
            ? { at: second.claim.classField, label: 'placed on its own' }
            : { at: limit, label: 'limits where the pod runs' },
          ...usersOf(claim),
          ...others
            .slice(0, MOST_OTHERS_SHOWN)
            .map((other) => ({ at: other.claim.classField, label: `so may ${other.workload.title}` })),
        ],
      });
    }
    for (const { storageClass, scope } of early) {
      if (advised.has(storageClass) || !storageClass.field) continue;
      advised.add(storageClass);
      const message = `pods must follow the volumes of StorageClass ${storageClass.name}: it picks their ${scope} before any pod is scheduled`;
      report({ at: storageClass.field.at('volumeBindingMode'), message, help: HELP, severity: 'info' });
    }
  },
});

function earlyClaim(asked: ProvisionRequest, cluster: Cluster): EarlyClaim | undefined {
  const { claim, storageClass, driver, request, refused } = asked;
  if (!driver || storageClass?.bindingMode !== 'Immediate' || request.source === 'claim') return undefined;
  const scope = driver.scope === 'node' || driver.scope === 'zone' ? traitsOf(claim, cluster)?.scope : undefined;
  if (scope !== 'node' && scope !== 'zone') return undefined;
  // Without CSI such a volume is either refused or tied to no node.
  if (driver.csi === false || storageClass.topology?.isUnknown || refused) return undefined;
  const places = storageClass.topology?.terms.flatMap((term) => term.flatMap(({ values }) => values)) ?? [];
  const isPinned = unique(places).length === 1 || ['zone', 'availability'].some((key) => request.parameter(key));
  return isPinned || (scope === 'zone' && hasOneZone(cluster)) ? undefined : { claim, storageClass, scope };
}

const hasOneZone = memoize(({ facts }: Cluster) => {
  const zones = unique(facts.nodes.map(({ labels }) => labelOf(labels, ZONE)));
  return zones.length === 1 && zones[0] !== undefined;
});

/** The provisioner picks a zone from the name of the StatefulSet and the ordinal, which a pod's templates share. */
function areKeptTogether(a: EarlyClaim, b: EarlyClaim): boolean {
  return (
    a.storageClass === b.storageClass &&
    [a, b].every(({ claim, scope }) => claim.form === 'template' && scope === 'zone')
  );
}

/** What keeps the pod from some nodes or zones. Nearly every node passes a test of its system or architecture. */
function limitOn({ ownNodes, placement }: Workload, scope: 'node' | 'zone'): Field | undefined {
  const isLimit = (key: string) =>
    scope === 'node'
      ? !/\/(os|arch)$/.test(key)
      : /zone$|\/location$/.test(key) || key === HOSTNAME || key === NODE_NAME;
  const fromVolumes = placement.limits.filter(({ volume }) => volume.claim?.value?.binding.state === 'static');
  const constraints = [...ownNodes.constraints, ...fromVolumes.map(({ constraint }) => constraint)];
  return constraints.find(({ terms }) => terms.some((term) => term.some(({ key }) => isLimit(key))))?.field;
}
