import { defineRule, groupBy, isFragment, startsWithPath, violationsIn } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: "A pod's volume has no source and silently becomes an emptyDir",
  check({ cluster, report }) {
    const nulls = violationsIn(cluster.target.resources, 'null').map(({ at }) => at);
    const nullsByResource = groupBy(nulls, ({ resource }) => resource);
    for (const volume of cluster.podVolumes) {
      const { name, field, workload } = volume;
      if (volume.type !== 'emptyDir' || volume.spec.emptyDir || !name || isFragment(workload)) continue;
      const blanks = nullsByResource.get(field.resource)?.filter(({ path }) => startsWithPath(path, field.path)) ?? [];
      if (blanks.some(({ path }) => path.at(-1) === 'emptyDir')) continue;
      const claim = cluster.findClaim(name, workload.namespace).value;
      const unused = claim?.uses.length === 0 ? claim : undefined;
      report({
        at: blanks[0] ?? field,
        // With no sign of a mistake, it is shorthand for scratch space.
        ...(!unused && blanks.length === 0 && { severity: 'info' }),
        message: `what ${workload.title} writes to ${name} is lost with the pod: a volume without a source is an emptyDir`,
        help: 'Add the source, such as persistentVolumeClaim.claimName, or write emptyDir: {} to show that it is meant.',
        related: [{ at: unused?.field, label: 'no pod uses this PVC' }],
      });
    }
  },
});
