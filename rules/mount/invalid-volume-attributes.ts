import {
  builtInDrivers,
  defineRule,
  type Flaw,
  refusalsOf,
  titleOf,
  useOfSource,
  writtenSources,
} from '../../src/lint/engine/api.ts';
import { usersOfVolume } from '../common/chain.ts';
import { suggestKey, unknownKeys } from '../common/drivers/parameter-keys.ts';
import { flawOf, patternsOf, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A CSI volume lacks an attribute that its driver needs, or has one that it refuses',
  symptoms: [
    ...symptomsOf('volume-attribute'),
    ...patternsOf(builtInDrivers.map(({ attributes }) => attributes?.unknownKey)),
  ],
  check({ cluster, reportFlaw }) {
    for (const source of writtenSources(cluster)) {
      const use = source.field.resource.source === 'snapshot' ? undefined : useOfSource(source, cluster);
      if (!use) continue;
      const attributes = source.field.at('volumeAttributes');
      const refuse = (flaw: Flaw) =>
        reportFlaw(`${source.title} will not mount`, flaw, { related: usersOfVolume(source.volume, cluster) });
      for (const refused of refusalsOf(use, cluster, 'volume-attribute')) {
        refuse(flawOf(refused, attributes.at(refused.key ?? ''), `Set ${refused.key} under volumeAttributes.`));
      }
      const keys = use.driver.attributes;
      if (!keys?.unknownKey) continue;
      const help = 'Remove it. Mount options belong under spec.mountOptions.';
      for (const { field, meant } of unknownKeys(attributes, keys)) {
        refuse({
          ...suggestKey(field, meant, { label: 'unknown to the driver', help }),
          cause: `${titleOf(use.driver)} refuses the unknown attribute ${field.key}`,
          symptom: keys.unknownKey.replace('{key}', () => field.key),
          assumptions: [!meant && { unless: 'your release has it' }],
        });
      }
    }
  },
});
