import {
  type Claim,
  claimsOf,
  defineRule,
  fieldOf,
  groupBy,
  type Resource,
  stemOf,
} from '../../src/lint/engine/api.ts';
import { goneObjects } from '../common/update/removals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A StatefulSet is renamed or moved to another namespace, and starts on new, empty PVCs',
  check(context) {
    const { cluster, change, report } = context;
    const gone = goneObjects(context, 'apps', 'StatefulSet');
    if (!change || gone.length === 0) return;
    const added = cluster.claims.filter((claim) => startsEmpty(claim) && !change.previous(claim.field.resource));
    const byKinship = groupBy(added, kinshipOf);
    for (const old of gone) {
      const { name, namespace } = old;
      for (const template of claimsOf(old, change.before).filter(({ form }) => form === 'template')) {
        const successor = byKinship
          .get(kinshipOf(template))
          ?.find((claim) => claim.namespace === namespace || claim.field.resource.name === name);
        if (!successor) continue;
        const set = successor.field.resource;
        const isMoved = set.name === name;
        report({
          at: fieldOf(set, 'metadata', isMoved ? 'namespace' : 'name'),
          transition: { from: addressOf(old), to: addressOf(set), effect: 'replaced' },
          label: `was ${isMoved ? namespace : name}`,
          message: `StatefulSet ${set.name} will start on new, empty PVCs: ${isMoved ? `its data stays in namespace ${namespace}` : `they are named after the set, and the data is in ${stemOf(template)}-N`}`,
          help: `Keep the old name and namespace. Or set each PV's reclaim policy to Retain, delete its PVC, clear its claimRef, and create the PVCs ${stemOf(successor)}-N with volumeName before the new set.`,
          related: [{ at: fieldOf(old), label: 'before the change' }],
        });
        break;
      }
    }
  },
});

const addressOf = ({ namespace, name }: Resource) => [namespace, name].join('/');

/** Nothing fills its claims, and none of them is prepared under its name. */
function startsEmpty({ form, count, uses, spec, binding }: Claim): boolean {
  const isPrepared =
    count < (uses[0]?.workload.replicas.min ?? 1) || (binding.state === 'static' && binding.by !== 'match');
  return form === 'template' && !isPrepared && !spec.dataSource && !spec.dataSourceRef;
}

/** The same template under the same image, tag aside, is the same application. */
function kinshipOf({ name, uses: [volume] }: Claim): string {
  const container =
    volume?.mounts.findLast((mount) => !mount.container.isInit)?.container ?? volume?.workload.containers.at(-1);
  return `${name} ${container?.spec.image?.replace(/@.*|:[^/]*$/g, '').replace(/.*\//, '')}`;
}
