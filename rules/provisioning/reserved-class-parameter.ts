import {
  defineRule,
  FS_TYPE_KEY,
  isUnresolved,
  nearMiss,
  pluginForProvisioner,
  provisioningClasses,
} from '../../src/lint/engine/api.ts';
import { assumedCsi } from '../common/assumptions.ts';
import { RESERVED_KEYS, RESERVED_PREFIX, suggestKey } from '../common/drivers/parameter-keys.ts';
import { reportClass } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A StorageClass has a csi.storage.k8s.io key that does not exist, or names its filesystem twice',
  symptoms: [
    'found unknown parameter key "*" with reserved namespace csi.storage.k8s.io/',
    'fstype specified in parameters with both "fstype" and "*" keys',
  ],
  yieldsTo: ['invalid-class-parameter'],
  check(context) {
    for (const storageClass of provisioningClasses(context.cluster)) {
      const { driver, field } = storageClass;
      if (driver?.csi === false) continue;
      const parameters = field.at('parameters');
      for (const [key, at] of parameters.entries()) {
        if (!key.startsWith(RESERVED_PREFIX) || isUnresolved(key) || RESERVED_KEYS.includes(key)) continue;
        const meant = nearMiss(key, RESERVED_KEYS);
        const isForSnapshots = key.includes('snapshotter');
        const help = isForSnapshots
          ? 'Move it to the VolumeSnapshotClass.'
          : 'Remove it, or drop the prefix if it is meant for the driver.';
        reportClass(context, storageClass, {
          ...suggestKey(at, meant, { label: 'not a reserved key', help }),
          cause: `the CSI provisioner refuses ${key}`,
          symptom: `found unknown parameter key "${key}" with reserved namespace ${RESERVED_PREFIX}`,
          assumptions: [assumedCsi(driver), !meant && !isForSnapshots && { unless: 'a newer release added it' }],
        });
      }
      const bare = parameters.children().filter(({ key }) => key.toLowerCase() === 'fstype');
      const at = bare[parameters.at(FS_TYPE_KEY).isSet ? 0 : 1];
      if (!at || pluginForProvisioner(storageClass.provisioner)) continue;
      reportClass(context, storageClass, {
        at,
        label: 'a second filesystem type',
        cause: 'the CSI provisioner refuses a StorageClass that names its filesystem twice',
        symptom: `fstype specified in parameters with both "fstype" and "${FS_TYPE_KEY}" keys`,
        help: `Keep only ${FS_TYPE_KEY}.`,
        assumptions: [assumedCsi(driver)],
      });
    }
  },
});
