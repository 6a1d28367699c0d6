import { groupBy, lazy } from '../../src/lint/data/collections.ts';
import type { Field } from '../../src/lint/data/field.ts';
import { nearMiss } from '../../src/lint/data/words.ts';
import { type Diagnosis, defineRule } from '../../src/lint/engine/rule.ts';
import { describeWorkload } from '../../src/lint/model/describe.ts';
import type { Claim } from '../../src/lint/model/types.ts';
import { referenceOf } from '../shared/chain.ts';

// Keeps a namespace of thousands of faults linear.
const MOST_COMPARED = 200;

export default defineRule({
  id: 'claim-missing',
  stage: 'binding',
  severity: 'error',
  summary: 'A pod mounts a claim that nothing creates in its namespace',
  symptoms: ['persistentvolumeclaim "*" not found'],
  check({ cluster, report, unchecked }) {
    const objects = lazy(() => cluster.claims.filter(({ form }) => form === 'object'));
    const byName = lazy(() => groupBy(objects(), ({ name }) => name));
    const byNamespace = lazy(() => groupBy(objects(), ({ namespace }) => namespace));
    for (const workload of cluster.workloads) {
      if (workload.replicas.max === 0) continue;
      for (const volume of workload.volumes) {
        if (!volume.claim || volume.claim.state === 'found') continue;
        const at = referenceOf(volume);
        if (volume.claim.state === 'unknown') {
          unchecked(`a mounted claim was not found, and ${volume.claim.reason}`, at);
          continue;
        }
        const name = String(at.value);
        const isAbsent = volume.claim.state === 'absent';
        const where = workload.namespace ? ` in namespace ${workload.namespace}` : '';
        const neighbours = byNamespace().get(workload.namespace)?.slice(0, MOST_COMPARED) ?? [];
        report({
          at,
          severity: isAbsent ? 'error' : 'warning',
          label: 'no such claim',
          message: isAbsent
            ? `${describeWorkload(workload)} will stay Pending: there is no claim ${name}${where}`
            : `${describeWorkload(workload)} will stay Pending unless claim ${name} already exists${where}: nothing in these files creates it`,
          symptom: `persistentvolumeclaim "${name}" not found`,
          ...repairFor(at, neighbours, byName().get(name)?.[0]),
        });
      }
    }
  },
});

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
    fix: slip ? { safety: 'unsafe', description: `mount claim ${slip}`, edits: [{ set: at, to: slip }] } : undefined,
  };
}
