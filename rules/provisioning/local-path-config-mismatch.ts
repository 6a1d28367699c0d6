import {
  defineRule,
  type Field,
  fieldsAt,
  listOf,
  localPathConfigs,
  normalizePath,
  provisioningClasses,
  unique,
} from '../../src/lint/engine/api.ts';
import { reportClass } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: "A local-path StorageClass asks for something that the provisioner's config.json does not list",
  symptoms: ["config doesn't contain path * on node *", 'BUG: Got request for unexpected storage class *'],
  check(context) {
    const { cluster } = context;
    const classes = provisioningClasses(cluster).filter(({ driver }) => driver?.id === 'local-path');
    const [only, ...others] = classes.length > 0 ? localPathConfigs(cluster) : [];
    // With several provisioners, the files do not say which one serves a class.
    const config = others.length === 0 && !only?.release?.hasHiddenValues ? only?.config : undefined;
    if (!config) return;
    const related = [{ at: config, label: 'the configuration' }];
    const byClass = config.at('storageClassConfigs');
    for (const storageClass of classes) {
      const { name, field } = storageClass;
      const own: Field = byClass.entries().length > 0 ? byClass.at(name) : config;
      const at = field.at('parameters', 'nodePath');
      const path = at.string();
      const paths = unique(fieldsAt(own, ['nodePathMap.*.paths.*']).map(({ value }) => normalizePath(String(value))));
      if (own !== config && !own.isSet) {
        reportClass(context, storageClass, {
          at: field.at('metadata', 'name'),
          cause: 'storageClassConfigs has no entry for it',
          symptom: `BUG: Got request for unexpected storage class ${name}`,
          help: `Add ${name} to storageClassConfigs.`,
          related,
        });
      } else if (path && paths.length > 0 && !own.isPartlyUnknown && !paths.includes(normalizePath(path))) {
        const help = `Add it to nodePathMap, or use ${listOf(paths, 'or')}.`;
        const symptom = `config doesn't contain path ${path} on node *`;
        reportClass(context, storageClass, { at, cause: `nodePathMap does not list ${path}`, symptom, help, related });
      }
    }
  },
});
