import { defineRule, type Field } from '../../src/lint/engine/api.ts';
import { repeats } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A claim template silently replaces a volume or another template of the same name',
  check({ cluster, report }) {
    for (const { kind, name, field, podField } of cluster.workloads) {
      if (kind !== 'StatefulSet') continue;
      const templates = field.items('spec', 'volumeClaimTemplates');
      // The last template of a name wins, and any template wins over a volume.
      const winners = new Set(templates.toReversed().map((template) => template.at('metadata', 'name')));
      const volumes = podField.items('volumes').filter((volume) => !isDeclaration(volume));
      for (const [at, winner] of repeats([...winners, ...volumes.map((volume) => volume.at('name'))])) {
        if (!winners.has(winner)) continue;
        const loser = winners.has(at) ? 'claim template' : 'volume';
        report({
          at,
          label: 'never used',
          message: `StatefulSet ${name} will ignore this ${loser}: a claim template is also called ${at.value}`,
          help: `Remove this ${loser}, or give it another name and mount that.`,
          related: [{ at: winner, label: 'the pods get this one' }],
        });
      }
    }
  },
});

/** Many manifests list the template under `volumes` too: as scratch space, or as a claim of its own name. */
function isDeclaration(volume: Field): boolean {
  const isScratch = volume.entries().every(([key]) => key === 'name' || key === 'emptyDir');
  return isScratch || volume.at('persistentVolumeClaim', 'claimName').value === volume.at('name').value;
}
