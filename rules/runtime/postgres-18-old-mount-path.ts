import { applicationsIn, defineRule, mountAtFormerPath } from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

export default defineRule({
  severity: 'warning',
  summary: 'PostgreSQL 18 or later has its volume at the path of earlier versions',
  symptoms: [
    'Error: in 18+, these Docker images are configured to store database data in a format which is compatible with "pg_ctlcluster"',
    'Counter to that, there appears to be PostgreSQL data in *',
    'error mounting * to rootfs at "/var/lib/postgresql/data": * no such file or directory',
  ],
  check({ cluster, report }) {
    for (const application of applicationsIn(cluster)) {
      const mount = mountAtFormerPath(application);
      if (!mount) continue;
      const { container, workload, build, dataPath, version } = application;
      report({
        at: mount.field.at('mountPath'),
        label: 'the path up to version 17',
        message: `${workload.title} will not start, or will lose its data: from version 18 the image writes to ${dataPath}, which is not on this volume`,
        symptom:
          'Error: in 18+, these Docker images are configured to store database data in a format which is compatible with "pg_ctlcluster"',
        help: `For a new database, mount the volume at ${build.volume}. Data of an earlier version needs its own image, or pg_upgrade.`,
        related: [
          {
            at: container.field.at('image'),
            label: version ? `version ${version[0]}` : 'a floating tag, now 18 or later',
          },
          ...chainBehind(mount.volume, 'is left unused'),
        ],
      });
    }
  },
});
