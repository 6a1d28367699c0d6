import { defineRule, type Field } from '../../src/lint/engine/api.ts';
import { type Difference, differences, fromTo } from '../common/update/differences.ts';
import { reportFirst, updatesOf } from '../common/update/updates.ts';
import { shortName } from '../common/validation/refusal.ts';

const ERROR =
  "spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden";

export default defineRule({
  severity: 'error',
  summary: "A StatefulSet's claim templates change in any way",
  symptoms: [
    'The StatefulSet * is invalid: spec: Forbidden: updates to statefulset spec for fields other than * are forbidden',
    'spec: Forbidden: updates to statefulset spec for fields other than * are forbidden',
    'spec.volumeClaimTemplates: Invalid value: *: field is immutable',
  ],
  check(context) {
    for (const { old, now } of updatesOf(context, 'apps', 'StatefulSet')) {
      const templatesOf = (set: Field) => set.at('spec', 'volumeClaimTemplates');
      const recreate = `run kubectl delete statefulset ${now.resource.name} --cascade=orphan, which leaves the pods running, and apply again`;
      reportFirst(context, templateDifferences(templatesOf(old), templatesOf(now)), (difference) => {
        const { path } = difference.now;
        return {
          error: ERROR,
          cause:
            path.length === 2
              ? 'claim templates cannot be added or removed'
              : `a claim template is immutable, and ${shortName(difference.now)} changes${fromTo(difference)}`,
          help:
            path.at(-1) === 'storage'
              ? `To grow the volumes, raise the request on each existing PVC, then ${recreate}. They cannot shrink.`
              : `Restore the template, or ${recreate}. PVCs that exist keep their old settings.`,
        };
      });
    }
  },
});

/** The list is replaced as a whole, also on a live object. The server fills in each item's kind and status. */
function templateDifferences(old: Field, now: Field): Difference[] {
  const items = now.items();
  if (items.length !== old.items().length) return [{ old, now }];
  return items.flatMap((item, index) =>
    ['spec', 'metadata'].flatMap((key) => differences(old.at(index, key), item.at(key))),
  );
}
