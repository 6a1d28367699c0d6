import { defineRule, quoted, violationsIn } from '../../src/lint/engine/api.ts';
import { shortName } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A key is written twice, and the later one displaces a storage value',
  symptoms: ['mapping key * already defined at line *', 'key * already set in map', 'duplicate field *'],
  check({ cluster, report }) {
    for (const { at, lost } of violationsIn(cluster.target.resources, 'duplicate-key')) {
      const isTwoObjects = at.path.length === 1 && at.path[0] === 'kind';
      const earlier = typeof lost === 'object' ? 'content' : `value ${quoted(at, lost, false)}`;
      report({
        at,
        label: 'the last one wins',
        message: isTwoObjects
          ? `the ${lost} above is never created: it shares one YAML document with this object`
          : `kubectl will drop the earlier ${earlier} of ${shortName(at)}, which is written twice`,
        help: isTwoObjects ? 'Put a line with --- between the two objects.' : 'Keep one of the two, or merge them.',
      });
    }
  },
});
