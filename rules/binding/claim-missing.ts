import { groupBy, lazy } from '../../src/lint/data/collections.ts';
import type { Field } from '../../src/lint/data/field.ts';
import { isUnresolved } from '../../src/lint/data/unresolved.ts';
import { nearMiss } from '../../src/lint/data/words.ts';
import { type Diagnosis, defineRule, setTo } from '../../src/lint/engine/rule.ts';
import { MOST_COMPARED } from '../../src/lint/model/binding/nearest.ts';
import { describeWorkload } from '../../src/lint/model/describe.ts';
import { mayShareNamespace } from '../../src/lint/model/lookup.ts';
import type { Claim, Cluster, Workload } from '../../src/lint/model/types.ts';
import { referenceOf } from '../common/chain.ts';

export default defineRule({
  id: 'claim-missing',
  stage: 'binding',
  severity: 'error',
  summary: 'A pod mounts a claim that nothing creates in its namespace',
  symptoms: ['persistentvolumeclaim "*" not found'],
  check({ cluster, change, report, unchecked }) {
    const objects = lazy(() => cluster.claims.filter(({ form }) => form === 'object'));
    const byName = lazy(() => groupBy(objects(), ({ name }) => name));
    const byNamespace = lazy(() => groupBy(objects(), ({ namespace }) => namespace));
    const removed = lazy(() =>
      groupBy(change?.removed('', 'PersistentVolumeClaim') ?? [], ({ resource }) => resource.name),
    );
    for (const volume of cluster.podVolumes.filter(({ workload }) => workload.replicas.max !== 0)) {
      const { workload, claim } = volume;
      if (!claim || claim.state === 'found') continue;
      const at = referenceOf(volume);
      const name = String(at.value);
      // A claim that the change removes is the change's fault, and is reported there.
      if (
        removed()
          .get(name)
          ?.some(({ resource }) => mayShareNamespace(resource.namespace, workload.namespace))
      )
        continue;
      const neighbours = byNamespace().get(workload.namespace)?.slice(0, MOST_COMPARED) ?? [];
      const namesakes = byName().get(name) ?? [];
      if (claim.state === 'unknown' && !isStrayed(at, workload, [...namesakes, ...neighbours], cluster)) {
        unchecked(`a mounted claim was not found, and ${claim.reason}`, at);
        continue;
      }
      const where = workload.namespace ? ` in namespace ${workload.namespace}` : '';
      const isCertain = claim.state === 'absent' && !at.resource.isObscured;
      const cause = isCertain
        ? `: there is no claim ${name}${where}`
        : ` unless claim ${name} already exists${where}: nothing in sight creates it`;
      report({
        at,
        severity: isCertain ? 'error' : 'warning',
        // Patches add sidecars and settings, but hardly ever point a volume at another claim.
        despiteObscurity: true,
        label: 'no such claim',
        message: `${describeWorkload(workload)} will stay Pending${cause}`,
        symptom: `persistentvolumeclaim "${name}" not found`,
        ...repairFor(at, neighbours, namesakes[0]),
      });
    }
  },
});

/** A claim of this name, or nearly, that nothing mounts is better evidence than a gap that might hide another. */
function isStrayed(at: Field, { namespace }: Workload, nearby: readonly Claim[], cluster: Cluster): boolean {
  const name = at.string();
  if (!name || isUnresolved(namespace) || cluster.settings.existingClaims.some((claim) => claim.name === name))
    return false;
  const idle = nearby
    .filter((claim) => claim.uses.length === 0 && !isUnresolved(claim.namespace))
    .map((claim) => claim.name);
  return idle.includes(name) || nearMiss(name, idle) !== undefined;
}

function repairFor(
  at: Field,
  neighbours: readonly Claim[],
  namesake: Claim | undefined,
): Pick<Diagnosis, 'help' | 'related' | 'fix'> {
  const name = String(at.value);
  const slip = nearMiss(
    name,
    neighbours.map((claim) => claim.name),
  );
  if (namesake && !slip) {
    return {
      help: `A pod can mount only claims of its own namespace, and ${name} is in ${namesake.namespace}. Put both in one namespace.`,
      related: [{ at: namesake.field.at('metadata', 'namespace'), label: 'the claim is in this namespace' }],
    };
  }
  const sharesWord = (claim: Claim) => claim.name.split('-')[0] === name.split('-')[0];
  const meant = neighbours.find((claim) => (slip ? claim.name === slip : claim.uses.length === 0 && sharesWord(claim)));
  if (!meant)
    return { help: 'Define the claim. If it is created elsewhere, declare it in .kvlint.yaml or pass --cluster.' };
  return {
    help: `Did you mean ${meant.name}? Otherwise define the claim.`,
    related: [{ at: meant.field, label: slip ? 'a claim of nearly that name' : 'nothing mounts this claim' }],
    fix: slip ? setTo(at, slip, 'unsafe', `mount claim ${slip}`) : undefined,
  };
}
