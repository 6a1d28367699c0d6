import { defineRule, lazy, MOST_COMPARED, namesOf, nearMiss, setTo } from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { UNBOUND } from '../common/pending.ts';

export default defineRule({
  severity: 'error',
  summary: "A PVC's volumeName names no PV",
  symptoms: [UNBOUND, 'persistentvolume "*" not found', 'bound to non-existent persistentvolume'],
  check({ cluster, report, unchecked }) {
    const unclaimed = lazy(() => {
      const named = new Set(cluster.claims.map(({ spec }) => spec.volumeName));
      return cluster.volumes.filter(({ name }) => !named.has(name)).slice(0, MOST_COMPARED);
    });
    for (const claim of cluster.claims) {
      const { binding } = claim;
      if (binding.state !== 'pending' || binding.cause.type !== 'named-volume-missing') continue;
      const at = claim.field.at('spec', 'volumeName');
      const name = String(at.value);
      const typo = nearMiss(name, namesOf(unclaimed()));
      if (!binding.isCertain && !typo) {
        unchecked('a PV that a PVC names is defined outside these files', at);
        continue;
      }
      report({
        at,
        assumptions: [!binding.isCertain && 'the cluster has no PV of that name'],
        label: 'no such PV',
        message: `${claim.title} will stay Pending: ${binding.isCertain ? `there is no PV ${name}` : `PV ${name} looks like a typo for ${typo}`}`,
        symptom: UNBOUND,
        help: typo
          ? `Did you mean ${typo}?`
          : 'Define the PV, or remove volumeName: a PVC that has one is never provisioned.',
        related: [
          { at: unclaimed().find((volume) => volume.name === typo)?.field, label: 'a PV of nearly that name' },
          ...usersOf(claim),
        ],
        fix: typo ? setTo(at, typo, 'unsafe', `name PV ${typo}`) : undefined,
      });
    }
  },
});
