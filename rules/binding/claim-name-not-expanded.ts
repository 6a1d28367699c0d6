import { defineRule, setTo, unexpandedClaimsOf } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'existingClaim holds a Helm template that this version of the chart does not expand',
  symptoms: ['persistentvolumeclaim "{{*}}" not found'],
  check({ cluster, report }) {
    for (const release of cluster.releases) {
      for (const at of unexpandedClaimsOf(release).values()) {
        const meant = String(at.value).replace(/\{\{-?\s*\.Release\.Name\s*-?\}\}/g, () => release.name);
        const isPlain = !meant.includes('{{');
        report({
          at,
          label: 'taken literally',
          message: `the pods of release ${release.name} will stay Pending: ${release.chart} ${release.version?.join('.')} does not expand templates in existingClaim`,
          symptom: `persistentvolumeclaim "${at.value}" not found`,
          help: `Write ${isPlain ? meant : 'the name'} out, or upgrade the chart to version 5.`,
          fix: isPlain ? setTo(at, meant, 'unsafe', `mount PVC ${meant}`) : undefined,
        });
      }
    }
  },
});
