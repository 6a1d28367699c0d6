import { type Field, fieldOf } from '../../core/field.ts';
import { embeddedAt } from '../../source/embedded.ts';
import { memoize } from '../../util/collections.ts';
import { NODE_NAME } from '../nodes/requirements.ts';
import type { Claim, Cluster } from '../types.ts';
import { type BasePath, basePathAt } from './base-path.ts';

const OTHER_NODES = 'DEFAULT_PATH_FOR_NON_LISTED_NODES';

/** The annotation that chooses between local and hostPath volumes. The claim's overrides the class's. */
export function localPathVolumeType(storageClass: Field | undefined, claim: Claim | undefined): Field | undefined {
  return [claim?.field.annotation('volumeType'), storageClass?.annotation('defaultVolumeType')].find(
    (annotation) => annotation?.isSet,
  );
}

/** The configuration of each local-path provisioner in these files, from its ConfigMap or its chart values. */
export const localPathConfigs = memoize((cluster: Cluster) => [
  ...cluster
    .resources('', 'ConfigMap')
    .map((map) => fieldOf(map, 'data', 'config.json'))
    .filter(({ value }) => typeof value === 'string' && /nodePathMap|sharedFileSystemPath/.test(value))
    .map((text) => ({ config: embeddedAt(text), release: undefined })),
  ...cluster.releases
    .filter(({ chart }) => chart === 'local-path-provisioner')
    .map((release) => ({ config: release.values, release })),
]);

export function localPathBases(storageClass: Field, stock: string, cluster: Cluster): BasePath[] | undefined {
  const chosen = storageClass.at('parameters', 'nodePath');
  if (chosen.isSet) return basePathAt(chosen);
  const all = localPathConfigs(cluster);
  const own = all.filter(({ release }) => release && release === storageClass.resource.release);
  const [only, ...others] = own.length > 0 ? own : all;
  if (!only?.config || others.length > 0) return undefined;
  const forClass = only.config.at('storageClassConfigs', storageClass.resource.name);
  const config = forClass.isSet ? forClass : only.config;
  if (config.at('sharedFileSystemPath').value) return basePathAt(config.at('sharedFileSystemPath'));
  const map = config.at('nodePathMap');
  if (!map.isSet) {
    const { release } = only;
    return release && !release.hasHiddenValues ? [{ path: stock, field: fieldOf(release.resource) }] : undefined;
  }
  if (map.isPartlyUnknown) return undefined;
  const listed = map.items().flatMap((entry) => entry.at('node').string() ?? []);
  return map.items().flatMap((entry) => {
    const node = entry.at('node').string() ?? '';
    const values = node === OTHER_NODES ? listed.filter((other) => other !== node) : [node];
    const term = [{ key: NODE_NAME, operator: node === OTHER_NODES ? 'NotIn' : 'In', values }];
    const constraint = values.length > 0 ? { field: entry.at('node'), terms: [term] } : undefined;
    return entry.items('paths').flatMap((path) => basePathAt(path, constraint) ?? []);
  });
}
