import { defineRule, fieldOf } from '../../src/lint/engine/api.ts';

const VERSION_KEY = /(^|[/.-])(chart|version|appVersion)$/i;

export default defineRule({
  severity: 'warning',
  summary: 'A claim template carries a version, so the next release changes an immutable field',
  symptoms: [
    'StatefulSet.apps "*" is invalid: spec: Forbidden: updates to statefulset spec for fields other than * are forbidden',
  ],
  check({ cluster, change, report }) {
    for (const { form, name, namespace, field } of cluster.claims) {
      if (form !== 'template') continue;
      const [key, at] =
        ['labels', 'annotations']
          .flatMap((map) => field.entries('metadata', map))
          .find(([key, { value }]) => VERSION_KEY.test(key) && /\d\.\d/.test(String(value))) ?? [];
      if (!at) continue;
      // A change that is refused right now has its own finding.
      const before = change?.before.find('apps', 'StatefulSet', field.resource.name, namespace).value;
      if (before && fieldOf(before, ...at.path).value !== at.value) continue;
      report({
        at,
        label: 'changes with each release',
        message: `the next release of StatefulSet ${field.resource.name} will be refused: ${key} holds a version, and claim template ${name} cannot change`,
        symptom: `StatefulSet.apps "${field.resource.name}" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden`,
        help: 'Keep only labels that never change in the template. If the StatefulSet exists, delete it once with --cascade=orphan.',
      });
    }
  },
});
