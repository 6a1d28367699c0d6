import {
  configsOf,
  defineRule,
  describeWorkload,
  fieldOf,
  filesIn,
  holdsConfig,
  isWithin,
  listOf,
  nearMiss,
  pathOf,
  relatedAt,
  suggest,
  valueIn,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  id: 'subpath-not-in-volume',
  stage: 'mount',
  severity: 'warning',
  summary: 'A subPath names no file of its ConfigMap or Secret, so an empty folder is mounted',
  symptoms: ['read *: is a directory', 'EISDIR: illegal operation on a directory, read'],
  check({ cluster, report }) {
    for (const volume of cluster.podVolumes) {
      for (const mount of volume.mounts) {
        const at = mount.field.at('subPath');
        const subPath = holdsConfig(mount) && at.string();
        const files = subPath && !subPath.startsWith('..') ? filesIn(volume, cluster) : undefined;
        if (!subPath || !files || files.some((file) => isWithin(`/${file}`, `/${subPath}`))) continue;
        const configs = configsOf(volume, cluster);
        if (configs.some(({ source }) => source.at('optional').value)) continue;
        const meant = nearMiss(subPath, files) ?? (files.length === 1 ? files[0] : undefined);
        report({
          ...suggest(at, meant, 'no such file'),
          message: `${describeWorkload(volume.workload)} will get an empty folder at ${pathOf(mount)}: volume ${volume.name} has no file ${subPath}`,
          symptom: `read ${pathOf(mount)}: is a directory`,
          help: `Use ${listOf(files, 'or')}, or add the key.`,
          related: configs.map(({ source, object }) => {
            const [items, found] = [source.at('items'), valueIn(object)];
            return items.isSet
              ? relatedAt(items, 'only these are files')
              : relatedAt(found && fieldOf(found, 'metadata', 'name'), 'its keys are the files');
          }),
        });
      }
    }
  },
});
