import {
  type Application,
  applicationsIn,
  defineRule,
  type Flaw,
  holdsConfig,
  isSetUpWith,
  isWithin,
  listOf,
  type Mount,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A well-known image has to write to a folder that is read-only',
  symptoms: [
    'mkdir() * failed (30: Read-only file system)',
    'cannot create *: Read-only file system',
    'EROFS: read-only file system',
  ],
  check({ cluster, reportFlaw }) {
    for (const application of applicationsIn(cluster)) {
      const flaw = withoutScratch(application) ?? onReadOnlyMount(application);
      if (flaw) reportFlaw(`${application.workload.title} will fail to start`, flaw);
    }
  },
});

const takesWrites = (mount: Mount) => mount.isWritable && !holdsConfig(mount);
// Images link the one to the other.
const canonical = (path: string) => path.replace(/^\/var\/run(?=\/|$)/, '/run');

function withoutScratch(application: Application): Flaw | undefined {
  const { product, build, container, hasUnseenSettings, dataPath, mount } = application;
  const at = container.field.at('securityContext', 'readOnlyRootFilesystem');
  if (at.value !== true || container.field.at('volumeMounts').isPartlyUnknown) return undefined;
  if (product.scratchMovedBy && (hasUnseenSettings || isSetUpWith(application, product.scratchMovedBy)))
    return undefined;
  const writable = container.mounts.filter(takesWrites).map((each) => canonical(each.path));
  // The runtime gives each VOLUME of an image a writable folder.
  const needsData =
    dataPath && !mount && !build.volume && product.role !== 'cache' && !isSetUpWith(application, product.statelessWith);
  const missing = [...(build.scratch ?? []), ...(needsData ? [dataPath] : [])].filter(
    (path) => !writable.some((mounted) => isWithin(canonical(path), mounted) || isWithin(mounted, canonical(path))),
  );
  if (missing.length === 0) return undefined;
  return {
    at,
    label: 'only volumes can be written to',
    cause: `${product.title} writes to ${listOf(missing)}, where no volume is mounted and the root filesystem is read-only`,
    symptom: `cannot create ${missing[0]}/...: Read-only file system`,
    help: `Mount a volume at ${listOf(missing)}. For what need not last, an emptyDir will do.`,
    related: [{ at: container.field.at('image'), label: `writes to ${listOf(missing)}` }],
  };
}

function onReadOnlyMount({ product, mount, dataPath, container }: Application): Flaw | undefined {
  if (!mount || !dataPath || product.role === 'cache' || mount.isWritable || holdsConfig(mount)) return undefined;
  if (container.mounts.some((other) => takesWrites(other) && isWithin(other.path, dataPath))) return undefined;
  return {
    at: mount.spec.readOnly ? mount.field.at('readOnly') : mount.field.at('name'),
    label: 'read-only',
    cause: `${product.title} writes to ${dataPath}, which is mounted read-only`,
    symptom: `cannot create ${dataPath}/...: Read-only file system`,
    help: 'Remove readOnly from the mount and from the volume.',
  };
}
