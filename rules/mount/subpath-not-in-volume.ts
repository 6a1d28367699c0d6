import {
  configsOf,
  defineRule,
  fieldOf,
  filesIn,
  holdsConfig,
  isWithin,
  listOf,
  nearMiss,
  suggest,
} from '../../src/lint/engine/api.ts';

export default defineRule({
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
          message: `${volume.workload.title} will get an empty folder at ${mount.path}: volume ${volume.name} has no file ${subPath}`,
          symptom: `read ${mount.path}: is a directory`,
          help: `Use ${listOf(files, 'or')}, or add the key.`,
          related: configs.map(({ source, object }) => {
            const [items, found] = [source.at('items'), object.value];
            return items.isSet
              ? { at: items, label: 'only these are files' }
              : { at: found && fieldOf(found, 'metadata', 'name'), label: 'its keys are the files' };
          }),
        });
      }
    }
  },
});
