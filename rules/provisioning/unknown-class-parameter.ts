import {
  builtInDrivers,
  classRequest,
  defineRule,
  holds,
  pluginForProvisioner,
  provisioningClasses,
  titleOf,
} from '../../src/lint/engine/api.ts';
import { suggestKey, unknownKeys } from '../common/drivers/parameter-keys.ts';
import { patternsOf, reportClass } from '../common/drivers/refusals.ts';

/** Fields of the class itself, which land under `parameters` when they are indented too far. */
const CLASS_FIELDS = [
  'reclaimPolicy',
  'volumeBindingMode',
  'allowVolumeExpansion',
  'mountOptions',
  'allowedTopologies',
];

export default defineRule({
  severity: 'error',
  summary: 'A StorageClass has a parameter that its driver does not know',
  symptoms: patternsOf(builtInDrivers.map(({ parameters }) => parameters?.unknownKey)),
  yieldsTo: ['invalid-class-parameter', 'missing-class-parameter'],
  check(context) {
    const { cluster, report } = context;
    for (const storageClass of provisioningClasses(cluster)) {
      const { driver, field, provisioner } = storageClass;
      const keys = driver?.parameters;
      // An in-tree plugin has keys of its own, which are translated.
      if (!driver || !keys || pluginForProvisioner(provisioner)) continue;
      if (keys.when && !holds(keys.when, classRequest(storageClass, cluster))) continue;
      for (const { field: at, meant } of unknownKeys(field.at('parameters'), keys)) {
        const { key } = at;
        const isMisplaced = CLASS_FIELDS.includes(key);
        const isMistake = isMisplaced || meant !== undefined;
        const help = 'Remove it, or check that your release of the driver has it.';
        const finding = {
          ...suggestKey(at, meant, { label: 'unknown to the driver', help }),
          ...(isMisplaced && { help: `Move ${key} out of parameters, to the top level of the StorageClass.` }),
        };
        if (keys.unknownKey) {
          reportClass(context, storageClass, {
            ...finding,
            cause: `${titleOf(driver)} refuses the unknown parameter ${key}`,
            symptom: keys.unknownKey.replace('{key}', () => key),
            assumptions: [!isMistake && { unless: 'a newer release added it' }],
          });
        } else if (isMistake) {
          const message = `${key} will have no effect in StorageClass ${storageClass.name}: ${titleOf(driver)} ignores parameters that it does not know`;
          report({ ...finding, message, severity: 'warning' });
        }
      }
    }
  },
});
