import type { Field } from '../../core/field.ts';
import { embeddedAt } from '../../source/embedded.ts';
import { memoize } from '../../util/collections.ts';
import { variableIn } from '../pods/container-settings.ts';
import type { Cluster } from '../types.ts';
import { type BasePath, basePathAt } from './base-path.ts';

export function openebsBases(storageClass: Field, stock: string, cluster: Cluster): BasePath[] | undefined {
  const annotation = storageClass.annotation('cas.openebs.io/config');
  const config = embeddedAt(annotation);
  if (!config && annotation.mayBeSet) return undefined;
  const setting = (name: string) =>
    config
      ?.items()
      .find((entry) => entry.at('name').value === name)
      ?.at('value');
  if ((setting('StorageType')?.string() ?? 'hostpath') !== 'hostpath') return [];
  const written = setting('BasePath') ?? openebsDefault(cluster);
  return written ? basePathAt(written) : [{ path: stock, field: storageClass.at('provisioner'), isAssumed: true }];
}

const openebsDefault = memoize((cluster: Cluster): Field | undefined => {
  const values = cluster.releases.flatMap(({ chart, values }) =>
    chart === 'openebs'
      ? [values.at('localpv-provisioner', 'localpv'), values.at('localprovisioner')]
      : chart === 'localpv-provisioner'
        ? [values.at('localpv')]
        : [],
  );
  const chosen = values.map((holder) => holder.at('basePath')).find(({ isSet }) => isSet);
  return chosen ?? variableIn(cluster.containers, 'OPENEBS_IO_BASE_PATH');
});
