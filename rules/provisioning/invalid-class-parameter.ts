import {
  defineRule,
  firstParameter,
  isUnresolved,
  provisioningClasses,
  refusalsOfClass,
  textAt,
} from '../../src/lint/engine/api.ts';
import { flawOf, reportClass, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A StorageClass parameter has a value that the driver refuses, or conflicts with another',
  symptoms: symptomsOf('invalid-parameter'),
  check(context) {
    const { cluster, unchecked } = context;
    for (const storageClass of provisioningClasses(cluster)) {
      for (const refused of refusalsOfClass(storageClass, 'invalid-parameter', cluster)) {
        const help = `Correct ${refused.at.key}. Parameters cannot change, so an existing StorageClass must be deleted and created again.`;
        reportClass(context, storageClass, flawOf(refused, refused.at, help), refused.refusal);
      }
      const judged = storageClass.driver?.refusals
        ?.filter(({ fault }) => fault === 'invalid-parameter')
        .map(firstParameter);
      for (const [key, field] of storageClass.field.entries('parameters')) {
        const isVariable = isUnresolved(field.value) && textAt(field) === undefined;
        if (isVariable && judged?.includes(key)) unchecked('a StorageClass parameter is not resolved', field);
      }
    }
  },
});
