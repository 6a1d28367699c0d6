import { groupBy } from '../../src/lint/data/collections.ts';
import { startsWithPath } from '../../src/lint/data/json.ts';
import { defineRule, mention } from '../../src/lint/engine/rule.ts';
import { describeWorkload } from '../../src/lint/model/describe.ts';
import { valueIn } from '../../src/lint/model/lookup.ts';
import { violationsIn } from '../../src/lint/schema/violations.ts';
import { isFragment } from '../shared/validation/subjects.ts';

export default defineRule({
  id: 'value-left-empty',
  stage: 'admission',
  severity: 'warning',
  summary: 'A volume has no source and becomes an emptyDir, or a class parameter has no value',
  symptoms: [],
  check({ cluster, report }) {
    const nulls = violationsIn(cluster.target.resources, 'null').map(({ at }) => at);
    for (const at of nulls) {
      if (at.path.length !== 2 || at.path[0] !== 'parameters') continue;
      report({
        at,
        severity: 'info',
        message: `the driver will get an empty string for the parameter ${at.path[1]} of class ${at.resource.name}`,
        help: 'Give the value, remove the parameter, or write "" to show that it is meant.',
      });
    }
    const nullsByResource = groupBy(nulls, ({ resource }) => resource);
    for (const volume of cluster.workloads.flatMap(({ volumes }) => volumes)) {
      const { name, field, workload } = volume;
      if (volume.type !== 'emptyDir' || volume.spec.emptyDir || !name || isFragment(workload)) continue;
      const blanks = nullsByResource.get(field.resource)?.filter(({ path }) => startsWithPath(path, field.path)) ?? [];
      if (blanks.some(({ path }) => path.at(-1) === 'emptyDir')) continue;
      const claim = valueIn(cluster.findClaim(name, workload.namespace));
      const unused = claim?.uses.length === 0 ? claim : undefined;
      report({
        at: blanks[0] ?? field,
        severity: unused || blanks.length > 0 ? 'warning' : 'info',
        message: `what ${describeWorkload(workload)} writes to ${name} is lost with the pod: a volume without a source is an emptyDir`,
        help: 'Add the source, such as persistentVolumeClaim.claimName, or write emptyDir: {} to show that it is meant.',
        related: [mention(unused?.field, 'no pod uses this claim')],
      });
    }
  },
});
