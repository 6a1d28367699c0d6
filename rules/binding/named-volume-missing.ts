import { lazy } from '../../src/lint/data/collections.ts';
import { nearMiss } from '../../src/lint/data/words.ts';
import { defineRule, mention, setTo } from '../../src/lint/engine/rule.ts';
import { MOST_COMPARED } from '../../src/lint/model/binding/nearest.ts';
import { describeClaim } from '../../src/lint/model/describe.ts';
import { usersOf } from '../common/chain.ts';
import { UNBOUND } from '../common/pending.ts';

export default defineRule({
  id: 'named-volume-missing',
  stage: 'binding',
  severity: 'error',
  summary: "A claim's volumeName names no volume",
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
      const slip = nearMiss(
        name,
        unclaimed().map((volume) => volume.name),
      );
      if (!binding.isCertain && !slip) {
        unchecked('a volume that a claim names is defined outside these files', at);
        continue;
      }
      report({
        at,
        severity: binding.isCertain ? 'error' : 'warning',
        label: 'no such volume',
        message: binding.isCertain
          ? `${describeClaim(claim)} will stay Pending: there is no volume ${name}`
          : `${describeClaim(claim)} will stay Pending unless the cluster has a volume ${name}: it looks like a slip for ${slip}`,
        symptom: UNBOUND,
        help: slip
          ? `Did you mean ${slip}?`
          : 'Define the volume, or remove volumeName: a claim that has one is never provisioned.',
        related: [
          mention(unclaimed().find((volume) => volume.name === slip)?.field, 'a volume of nearly that name'),
          ...usersOf(claim),
        ],
        fix: slip ? setTo(at, slip, 'unsafe', `name volume ${slip}`) : undefined,
      });
    }
  },
});
