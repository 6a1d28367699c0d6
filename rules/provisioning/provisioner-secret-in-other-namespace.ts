import { defineRule, fieldOf, groupBy, lazy, provisioningClasses } from '../../src/lint/engine/api.ts';
import { RESERVED_PREFIX } from '../common/drivers/parameter-keys.ts';
import { reportClass } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'warning',
  summary: "A StorageClass looks for its provisioner's secret in another namespace than the one that holds it",
  symptoms: ['error getting secret * in namespace *: secrets "*" not found'],
  check(context) {
    const { cluster } = context;
    const secrets = lazy(() => groupBy(cluster.resources('', 'Secret'), ({ name }) => name));
    for (const storageClass of provisioningClasses(cluster)) {
      const parameters = storageClass.field.at('parameters');
      const name = parameters.at(`${RESERVED_PREFIX}provisioner-secret-name`).string();
      const at = parameters.at(`${RESERVED_PREFIX}provisioner-secret-namespace`);
      const namespace = at.string();
      if (!name || !namespace || cluster.find('', 'Secret', name, namespace).state !== 'unseen') continue;
      const [other] = secrets().get(name) ?? [];
      if (!other) continue;
      reportClass(context, storageClass, {
        at,
        label: `no Secret ${name} there`,
        cause: `Secret ${name} is in ${other.namespace}, and nothing in these files puts it in ${namespace}`,
        symptom: `error getting secret ${name} in namespace ${namespace}: secrets "${name}" not found`,
        help: `Name the namespace ${other.namespace}, or create the Secret in ${namespace}.`,
        related: [{ at: fieldOf(other, 'metadata', 'namespace'), label: 'the Secret is here' }],
      });
    }
  },
});
