import { unique } from '../../src/lint/data/collections.ts';
import { type Field, fieldOf } from '../../src/lint/data/field.ts';
import { isObject, type Json, valueAt } from '../../src/lint/data/json.ts';
import { normalizePath } from '../../src/lint/data/paths.ts';
import { isUnresolved } from '../../src/lint/data/unresolved.ts';
import { listOf } from '../../src/lint/data/words.ts';
import { defineRule, mention } from '../../src/lint/engine/rule.ts';
import type { Cluster } from '../../src/lint/model/types.ts';
import { diagnoseClass, provisioningClasses } from '../shared/refused-classes.ts';

export default defineRule({
  id: 'local-path-config-mismatch',
  stage: 'provisioning',
  severity: 'error',
  summary: "A local-path class asks for something that the provisioner's config.json does not list",
  symptoms: ["config doesn't contain path * on node *", 'BUG: Got request for unexpected storage class *'],
  check({ cluster, report }) {
    const classes = provisioningClasses(cluster).filter(({ driver }) => driver?.configuredBy === 'nodePathMap');
    const configs = classes.length > 0 ? configsIn(cluster) : [];
    // With several provisioners, the files do not say which one serves a class.
    const [config] = configs.length === 1 ? configs : [];
    if (!config) return;
    const related = [mention(config.field, 'the configuration')];
    const byClass = valueAt(config.value, ['storageClassConfigs']);
    const isPerClass = isObject(byClass) && Object.keys(byClass).length > 0;
    for (const storageClass of classes) {
      const { name, field } = storageClass;
      const own = isPerClass ? valueAt(byClass, [name]) : config.value;
      const at = field.at('parameters', 'nodePath');
      const path = at.string();
      const paths = pathsIn(own);
      if (own === undefined) {
        const cause = 'storageClassConfigs has no entry for it';
        const symptom = `BUG: Got request for unexpected storage class ${name}`;
        report(
          diagnoseClass(storageClass, cluster, {
            at: field.at('metadata', 'name'),
            cause,
            symptom,
            help: `Add ${name} to storageClassConfigs.`,
            severity: 'error',
            related,
          }),
        );
      } else if (
        path &&
        paths.length > 0 &&
        !paths.some((each) => isUnresolved(each) || normalizePath(each) === normalizePath(path))
      ) {
        const help = `Add it to nodePathMap, or use ${listOf(paths, 'or')}.`;
        const symptom = `config doesn't contain path ${path} on node *`;
        report(
          diagnoseClass(storageClass, cluster, {
            at,
            cause: `nodePathMap does not list ${path}`,
            symptom,
            help,
            severity: 'error',
            related,
          }),
        );
      }
    }
  },
});

function configsIn(cluster: Cluster): { field: Field; value: Json }[] {
  return cluster.resources('', 'ConfigMap').flatMap((resource) => {
    const field = fieldOf(resource, 'data', 'config.json');
    if (typeof field.value !== 'string' || !field.value.includes('nodePathMap')) return [];
    try {
      return [{ field, value: JSON.parse(field.value) }];
    } catch {
      return [{ field, value: {} }];
    }
  });
}

function pathsIn(config: Json | undefined): string[] {
  const listAt = (value: Json | undefined, key: string) => [valueAt(value, [key]) ?? []].flat();
  return unique(listAt(config, 'nodePathMap').flatMap((entry) => listAt(entry, 'paths').map(String)));
}
