import { defineRule, mistakesIn } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A chart fails to render because of a storage setting',
  symptoms: [
    'Not a valid persistence.type (*)',
    'No enabled controller found with this identifier. (persistence item: *)',
  ],
  check({ cluster, report }) {
    for (const release of cluster.releases) {
      for (const { at, refusal, cause, help } of mistakesIn(release)) {
        if (!refusal) continue;
        const message = `Helm will refuse release ${release.name}: ${release.chart} ${release.version?.[0]} ${cause}`;
        report({ at, label: 'stops the chart', message, symptom: refusal, help });
      }
    }
  },
});
