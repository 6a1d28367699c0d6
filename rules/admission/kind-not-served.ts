import {
  defineRule,
  type Field,
  holdsKey,
  isAtLeast,
  isWorkloadKind,
  setTo,
  violationsIn,
} from '../../src/lint/engine/api.ts';
import { willRefuse } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A storage object or workload has a misspelt kind, or a wrong or removed apiVersion',
  symptoms: [
    'no matches for kind * in version *',
    'resource mapping not found for name: * namespace: * from *: no matches for kind *',
  ],
  check({ cluster, report }) {
    const { resources } = cluster.target;
    for (const { at, written, meant } of violationsIn(resources, 'wrong-kind')) {
      report({
        at,
        message: willRefuse(at, `there is no kind ${written}`),
        symptom: noMatches(at),
        help: `Write kind: ${meant}.`,
        fix: setTo(at, meant, 'safe'),
      });
    }
    for (const { at, written, meant, removedIn } of violationsIn(resources, 'wrong-api-version')) {
      const isRefused = removedIn === undefined || isAtLeast(cluster.facts.kubernetesVersion, removedIn);
      if (isRefused === false) continue;
      const cause = removedIn
        ? `Kubernetes ${removedIn} and later no longer serve it as ${written}`
        : `${written} has no such kind`;
      report({
        at,
        ...(removedIn && !concernsStorage(at) && { severity: 'info' }),
        message: willRefuse(at, cause),
        assumptions: [!isRefused && { unless: 'the cluster is older' }],
        symptom: noMatches(at),
        help: `Write apiVersion: ${meant}.`,
        // Defaults and required fields changed between the versions.
        fix: setTo(at, meant, removedIn ? 'unsafe' : 'safe'),
      });
    }
  },
});

/** An old API on a workload without storage is some other linter's news. */
function concernsStorage({ resource: { kind, value } }: Field): boolean {
  return !isWorkloadKind(kind) || holdsKey(value, /^(?:persistentVolumeClaim|volumeClaimTemplates?|hostPath|nfs|csi)$/);
}

function noMatches({ resource: { value } }: Field): string {
  return `no matches for kind "${value.kind}" in version "${value.apiVersion}"`;
}
