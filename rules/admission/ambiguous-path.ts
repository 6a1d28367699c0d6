import { type Container, defineRule, normalizePath, setTo, writtenSources } from '../../src/lint/engine/api.ts';
import { repeats, shortName } from '../common/validation/refusal.ts';

// Windows nodes take drive letters and backslashes.
const ABSOLUTE = /^(?:[/\\]|[A-Za-z]:)/;

export default defineRule({
  severity: 'warning',
  summary: 'A path is relative, or two mounts spell one path differently',
  symptoms: ['if you intended to pass a host directory, use absolute path', 'Duplicate mount point: *'],
  check({ cluster, report }) {
    const mountPathsOf = ({ mounts }: Container) => mounts.map(({ field }) => field.at('mountPath'));
    for (const container of cluster.containers) {
      for (const [at, first] of repeats(mountPathsOf(container), ({ value }) => normalizePath(String(value)))) {
        if (at.value === first.value) continue;
        report({
          at,
          message: `one mount of container ${container.name} will hide another: ${at.value} and ${first.value} are the same directory`,
          help: 'Give each mount a path of its own.',
          related: [{ at: first, label: 'the same directory' }],
        });
      }
    }
    const onNodes = writtenSources(cluster).filter(({ type }) => type === 'local' || type === 'hostPath');
    for (const at of [...onNodes.map(({ field }) => field.at('path')), ...cluster.containers.flatMap(mountPathsOf)]) {
      const path = at.string();
      if (!path || ABSOLUTE.test(path) || path.split('/').includes('..')) continue;
      const isMount = at.key === 'mountPath';
      report({
        at,
        label: 'relative',
        message: isMount
          ? `the volume is mounted below the container's root, not its working directory: mountPath ${path} is relative`
          : `the directory on the node depends on where its kubelet or runtime was started: ${shortName(at)} ${path} is relative`,
        help: 'Write the absolute path. Neither ~ nor . is expanded.',
        fix: isMount && !path.startsWith('~') ? setTo(at, normalizePath(`/${path}`), 'unsafe') : undefined,
      });
    }
  },
});
