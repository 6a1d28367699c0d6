import { nearMiss } from '../../src/lint/data/words.ts';
import { defineRule } from '../../src/lint/engine/rule.ts';
import { ordersOn } from '../common/drivers/orders.ts';
import { RESERVED_PREFIX, renameKey } from '../common/drivers/parameter-keys.ts';
import { firstParameter, symptomsOf } from '../common/drivers/refusals.ts';
import { diagnoseClass, objectionsTo, provisioningClasses } from '../common/drivers/refused-classes.ts';

export default defineRule({
  id: 'missing-class-parameter',
  stage: 'provisioning',
  severity: 'error',
  summary: 'A class lacks a parameter that its driver needs',
  get symptoms() {
    return symptomsOf('missing-parameter');
  },
  check({ cluster, report }) {
    for (const storageClass of provisioningClasses(cluster)) {
      const parameters = storageClass.field.at('parameters');
      const objections = objectionsTo(storageClass, 'missing-parameter', cluster);
      // A class with no parameters at all may be a label for volumes that are kept elsewhere.
      const mayBeLabel = parameters.entries().length === 0 && cluster.miss('PersistentVolume').state !== 'absent';
      if (mayBeLabel && ordersOn(storageClass, cluster).length === 0) continue;
      const written = parameters.entries().map(([key]) => key);
      for (const { at, cause, symptom, severity, refusal } of mayBeLabel ? objections.slice(0, 1) : objections) {
        const key = firstParameter(refusal) ?? '';
        const slip = nearMiss(
          key,
          written.filter((each) => !each.startsWith(RESERVED_PREFIX)),
        );
        // A misspelt reserved key has a rule of its own.
        if (key.startsWith(RESERVED_PREFIX) && !slip && nearMiss(key, written)) continue;
        report(
          diagnoseClass(storageClass, cluster, {
            at: slip ? parameters.at(slip) : at,
            label: slip ? `not ${key}` : `no ${key}`,
            cause,
            symptom,
            help: slip ? `Rename ${slip} to ${key}.` : (refusal.help ?? `Set ${key} under parameters.`),
            severity: mayBeLabel ? 'warning' : severity,
            atMount: refusal.atMount,
            fix: slip ? renameKey(parameters, parameters.at(slip), key) : undefined,
          }),
        );
      }
    }
  },
});
