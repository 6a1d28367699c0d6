import { posix } from 'node:path';
import {
  type Application,
  applicationsIn,
  type Cluster,
  claimOf,
  defineRule,
  groupBy,
  isWithin,
  type Mount,
  memoize,
  stemOf,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'PostgreSQL moves to another major version on the data of the old one',
  symptoms: [
    'FATAL: database files are incompatible with server',
    'The data directory was initialized by PostgreSQL version *, which is not compatible with this version *',
  ],
  check({ cluster, change, report, unchecked }) {
    const present = change ? databasesIn(cluster) : [];
    if (!change || present.length === 0) return;
    for (const now of present) {
      const before = change.previous(now.workload.field.resource)?.cluster ?? change.before;
      const old = byStorage(before)
        .get(now.storage)
        ?.find((each) => readsDataOf(now, each));
      const image = now.container.field.at('image');
      if (!old || old.container.spec.image === image.value || upgradesItself(now)) continue;
      const [from, to] = [majorOf(old), majorOf(now)];
      if (!from || !to)
        unchecked('the image of a PostgreSQL server changes, and its major version is not known', image);
      if (!from || !to || from === to) continue;
      report({
        at: image,
        label: `was PostgreSQL ${from}`,
        message: `PostgreSQL ${to} in ${now.workload.title} will not start: its volume holds the data of version ${from}`,
        symptom: `FATAL: database files are incompatible with server. The data directory was initialized by PostgreSQL version ${from}, which is not compatible with this version ${to}.`,
        help: `Stay on ${from}. To upgrade, take a pg_dumpall, start ${to} on a new PVC or directory and restore it, or run pg_upgrade on the volume first.`,
        related: [
          { at: old.container.field.at('image'), label: 'before the change' },
          { at: claimOf(now.mount)?.field ?? now.mount.field, label: 'the data is here' },
        ],
      });
    }
  },
});

interface Database extends Application {
  readonly mount: Mount;
  /** Equal for two servers on the same claim or inline volume. */
  readonly storage: string;
  /** Where the data lies within the volume. */
  readonly directory: string;
}

function databasesIn(cluster: Cluster): Database[] {
  return applicationsIn(cluster).flatMap((application) => {
    const { product, mount, dataPath, workload } = application;
    if (product.id !== 'postgresql' || !mount?.volume || !dataPath || !mount.outlivesPod) return [];
    const claim = claimOf(mount);
    const source = claim?.form === 'template' ? stemOf(claim) : { ...mount.volume.spec, name: undefined };
    const directory = posix.join(rootOf(mount), posix.relative(mount.path, dataPath));
    return { ...application, mount, directory, storage: JSON.stringify([workload.namespace, source]) };
  });
}

const byStorage = memoize((cluster: Cluster) => groupBy(databasesIn(cluster), ({ storage }) => storage));

function rootOf({ spec }: Mount): string {
  return posix.join('/', spec.subPath ?? spec.subPathExpr ?? '');
}

/** From 18 the image has a directory for each version, and refuses to start beside the data of another. */
function readsDataOf(now: Database, old: Database): boolean {
  const isVersioned = /\/\d+\/docker$/.test(now.directory);
  return now.directory === old.directory || (isVersioned && isWithin(old.directory, rootOf(now.mount)));
}

/** An init container such as pgautoupgrade converts the data first. */
function upgradesItself({ workload }: Database): boolean {
  return workload.containers.some(({ isInit, spec: { name, image, command, args } }) =>
    /upgrade/i.test(isInit ? String([name, image, command, args]) : String(image)),
  );
}

/** Before 10, a major version had two parts. */
function majorOf({ version }: Database): string | undefined {
  return version && (version[0] < 10 ? `${version[0]}.${version[1]}` : String(version[0]));
}
