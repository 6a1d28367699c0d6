import { defineRule, type Field } from '../../src/lint/engine/api.ts';
import { type Difference, differences, fromTo } from '../common/update/differences.ts';
import { reportFirst, updatesOf } from '../common/update/updates.ts';
import { shortName } from '../common/validation/refusal.ts';

const ERROR = 'spec: Forbidden: pod updates may not change fields other than `spec.containers[*].image`';

export default defineRule({
  severity: 'error',
  summary: 'The volumes or mounts of a bare Pod change',
  symptoms: ['The Pod * is invalid: spec: Forbidden: pod updates may not change fields other than *'],
  check(context) {
    for (const { old, now, isLive } of updatesOf(context, '', 'Pod')) {
      // Admission adds volumes to a live pod, and one with a generated name is a new one each time.
      if (isLive || !now.at('metadata', 'name').isSet) continue;
      reportFirst(context, storageDifferences(old.at('spec'), now.at('spec')), (difference) => ({
        error: ERROR,
        cause: `the volumes and mounts of a Pod are immutable, and ${shortName(difference.now)} changes${fromTo(difference)}`,
        help: 'Delete the Pod before applying, or run it from a Deployment, which replaces its pods.',
      }));
    }
  },
});

function storageDifferences(old: Field, now: Field): Difference[] {
  const mounts = ['initContainers', 'containers'].flatMap((list) =>
    now
      .items(list)
      .flatMap((container, index) =>
        ['volumeMounts', 'volumeDevices'].flatMap((key) => differences(old.at(list, index, key), container.at(key))),
      ),
  );
  return [...differences(old.at('volumes'), now.at('volumes')), ...mounts];
}
