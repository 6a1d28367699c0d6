import { defineRule, STORAGE_GROUP } from '../../src/lint/engine/api.ts';
import { differences } from '../common/update/differences.ts';
import { reportFirst, updatesOf } from '../common/update/updates.ts';

const FIXED = {
  StorageClass: ['provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'],
  VolumeAttributesClass: ['driverName', 'parameters'],
};

export default defineRule({
  severity: 'error',
  summary: "A StorageClass's provisioner, parameters, reclaim policy or binding mode changes",
  symptoms: [
    'parameters: Forbidden: updates to parameters are forbidden.',
    'provisioner: Forbidden: updates to provisioner are forbidden.',
    'reclaimPolicy: Forbidden: updates to reclaimPolicy are forbidden.',
    'driverName: Forbidden: updates to driverName are forbidden.',
    'volumeBindingMode: Invalid value: *: field is immutable',
    'The StorageClass * is invalid: *: Invalid value: *: field is immutable',
    'The VolumeAttributesClass * is invalid: *: Invalid value: *: field is immutable',
  ],
  check(context) {
    for (const [kind, keys] of Object.entries(FIXED)) {
      for (const { old, now, isLive } of updatesOf(context, STORAGE_GROUP, kind)) {
        // Nothing but an apply adds parameters, so one that the live class has and the file lacks is being removed.
        const found = keys.flatMap((key) => differences(old.at(key), now.at(key), isLive && !now.at(key).isSet));
        reportFirst(context, found, ({ now: field }) => {
          const [key] = field.path;
          return {
            error:
              key === 'volumeBindingMode'
                ? `${key}: Invalid value: "${field.value ?? 'Immediate'}": field is immutable`
                : `${key}: Forbidden: updates to ${key} are forbidden.`,
            help:
              kind === 'StorageClass'
                ? `Add a StorageClass under a new name, or run kubectl delete storageclass ${now.resource.name} before applying. Existing PVs keep working either way, with their old settings.`
                : 'Add a VolumeAttributesClass under a new name, and point the PVCs at it.',
          };
        });
      }
    }
  },
});
