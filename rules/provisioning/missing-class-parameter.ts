import { claimsOn, defineRule, nearMiss, provisioningClasses, refusalsOfClass } from '../../src/lint/engine/api.ts';
import { assumedVolumeList } from '../common/assumptions.ts';
import { RESERVED_PREFIX, renameKey } from '../common/drivers/parameter-keys.ts';
import { flawOf, reportClass, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A StorageClass lacks a parameter that its driver needs',
  symptoms: symptomsOf('missing-parameter'),
  check(context) {
    const { cluster } = context;
    for (const storageClass of provisioningClasses(cluster)) {
      const parameters = storageClass.field.at('parameters');
      const written = parameters.entries().map(([key]) => key);
      // A class with no parameters at all may be a label for volumes that are kept elsewhere.
      const mayBeLabel = written.length === 0 && assumedVolumeList(cluster);
      if (mayBeLabel && claimsOn(storageClass, cluster).length === 0) continue;
      const all = refusalsOfClass(storageClass, 'missing-parameter', cluster);
      const ofDriver = written.filter((each) => !each.startsWith(RESERVED_PREFIX));
      for (const refused of mayBeLabel ? all.slice(0, 1) : all) {
        const { key = '', refusal } = refused;
        const typo = nearMiss(key, ofDriver);
        // The provisioner refuses a misspelt reserved key before the driver can miss it.
        if (key.startsWith(RESERVED_PREFIX) && !typo && nearMiss(key, written)) continue;
        const at = typo ? parameters.at(typo) : refused.at;
        const flaw = { ...flawOf(refused, at, `Set ${key} under parameters.`), label: `no ${key}` };
        const renamed = typo && { label: `not ${key}`, help: `Rename ${typo} to ${key}.`, fix: renameKey(at, key) };
        const assumptions = [refused.assumption, mayBeLabel];
        reportClass(context, storageClass, { ...flaw, ...renamed, assumptions }, refusal);
      }
    }
  },
});
