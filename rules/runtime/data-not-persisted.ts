import {
  type Application,
  applicationsIn,
  argumentsOf,
  because,
  type Cluster,
  type Container,
  claimOf,
  defineRule,
  environmentOf,
  escapeRegExp,
  type Flaw,
  hintsAt,
  imageOf,
  isSetUpWith,
  isTrial,
  isWithin,
  type Mount,
  mountHolding,
  normalizePath,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

const DATA_VARIABLE = /(?:^|_)DATA_?(?:DIR|DIRECTORY|PATH|FOLDER)$/;

export default defineRule({
  severity: 'warning',
  summary: 'An application keeps its data where it is lost with the pod',
  yieldsTo: ['claim-template-not-mounted', 'postgres-18-old-mount-path'],
  check({ cluster, report, unchecked }) {
    const reportLoss = ({ title }: Workload, flaw: Flaw | undefined) =>
      report(flaw && because(`${title} will lose its data with each pod`, flaw));
    for (const each of cluster.containers) if (!imageOf(each)) reportLoss(each.workload, pointedAway(each, cluster));
    for (const application of applicationsIn(cluster)) {
      const { product, container, workload, dataPath } = application;
      if (product.role === 'stateless' || isSetUpWith(application, product.statelessWith)) continue;
      if (dataPath === undefined) {
        unchecked(`the data directory of ${product.title} is set outside these files`, container.field);
        continue;
      }
      const flaw = hiddenByImage(application, dataPath) ?? unkept(application, dataPath, cluster);
      reportLoss(workload, flaw && { ...flaw, subject: workload.field.resource });
    }
  },
});

/** For any other image: a variable names the data directory, and the container's one claim is mounted elsewhere. */
function pointedAway(container: Container, cluster: Cluster): Flaw | undefined {
  const [mount, ...others] = container.mounts.filter((each) => each.outlivesPod && each.isWritable);
  if (!mount?.volume?.claim || others.length > 0 || container.isInit || container.workload.finishes) return undefined;
  const { values } = environmentOf(container, cluster);
  const [name, path] = [...values].find(([key, value]) => DATA_VARIABLE.test(key) && /^\/[\w./-]+$/.test(value)) ?? [];
  const mounted = mount.path;
  if (!path || container.mounts.some(({ field }) => field.at('mountPath').isUnknown)) return undefined;
  const isUsed = [...values.values(), ...argumentsOf(container)].some(
    (text) => text.includes(mounted) && text !== path,
  );
  if (isUsed || mountHolding(container, normalizePath(path)) || isWithin(mounted, normalizePath(path)))
    return undefined;
  return {
    at: mount.field.at('mountPath'),
    label: `does not hold ${path}`,
    cause: `${name} is ${path}, but the volume is mounted at ${mounted}`,
    assumptions: ['the image does not link the one to the other'],
    help: `Copy the data out of the running pod, then mount the PVC at ${path}, or set ${name} to ${mounted}.`,
    related: chainBehind(mount.volume, 'holds none of the data'),
  };
}

/** The runtime puts a throwaway volume on each VOLUME of an image, unless a mount has exactly that path. */
function hiddenByImage({ product, build: { volume }, mount }: Application, dataPath: string): Flaw | undefined {
  if (!mount || !volume || !mount.outlivesPod || !isWithin(dataPath, volume) || isWithin(mount.path, volume))
    return undefined;
  return {
    at: mount.field.at('mountPath'),
    label: `above ${volume}`,
    cause: `the ${product.title} image declares a volume of its own at ${volume}, which hides the one mounted at ${mount.path}`,
    help: `Copy the data out of the running pod, then mount the volume at ${volume}${product.lostAndFound ? ' with a subPath' : ''}.`,
    related: chainBehind(mount.volume, 'stays empty'),
  };
}

function unkept(application: Application, dataPath: string, cluster: Cluster): Flaw | undefined {
  const { product, build, container, mount, settings } = application;
  const [setting] = [
    ...(build.dataEnv ?? product.dataEnv ?? []),
    ...(product.dataFlags ?? []).filter((flag) => flag.startsWith('-')),
  ];
  const home = build.volume && isWithin(dataPath, build.volume) ? build.volume : dataPath;
  const help = `Copy the data out of the running pod, then mount a PVC at ${home}${setting ? `, or point ${setting} into one` : ''}.`;
  const kept = container.mounts.filter((each) => each.outlivesPod && each.isWritable);
  if (mount?.outlivesPod || kept.some((each) => isWithin(each.path, dataPath))) return undefined;
  // `settings` lists every mount path once. One that occurs again is put to use by the author.
  const isUsed = (each: Mount) =>
    settings.split(new RegExp(`(?<![\\w/])${escapeRegExp(each.path)}(?![\\w-])`)).length > 2;
  // A claim that other pods mount too is there for sharing.
  const elsewhere = kept.find((each) => each.volume?.claim && (claimOf(each)?.uses.length ?? 1) === 1 && !isUsed(each));
  if (elsewhere && !mount) {
    return {
      at: elsewhere.field.at('mountPath'),
      label: `does not hold ${dataPath}`,
      cause: `${product.title} writes to ${dataPath}, but the volume is mounted at ${elsewhere.path}`,
      help,
      related: chainBehind(elsewhere.volume, 'holds none of the data'),
    };
  }
  if (kept.some(isUsed) || !isMeantToLast(application)) return undefined;
  const place = { emptyDir: 'an emptyDir', ephemeral: 'an ephemeral volume' }[mount?.volume?.type ?? ''];
  if (mount && !place) return undefined;
  // Charts commonly keep no data until whoever installs them turns persistence on.
  const isChartDefault = container.field.resource.release?.isUninstalled;
  const isDeliberate =
    (isChartDefault ||
      isTrial(container.workload.field.resource, cluster.target) ||
      (product.oftenDisposable && !mount)) &&
    isWithoutStorage(container.workload);
  return {
    ...(isDeliberate && { severity: 'info' }),
    at: mount?.volume?.field.at(mount.volume.type) ?? container.field.at('image'),
    label: mount ? 'deleted with the pod' : `writes to ${dataPath}`,
    cause: `${product.title} writes to ${dataPath}, which is on ${place ?? 'no volume'}`,
    help,
    related: [{ at: mount?.field.at('mountPath'), label: 'the data directory' }],
  };
}

function isWithoutStorage({ kind, volumes }: Workload): boolean {
  return kind !== 'StatefulSet' && volumes.every(({ claim }) => !claim);
}

function isMeantToLast(application: Application): boolean {
  const { product, container, workload, mount } = application;
  const isSidecar = workload.containers.find(({ isInit }) => !isInit) !== container;
  if (isSidecar || workload.kind === 'Pod' || workload.kind === 'DaemonSet') return false;
  if (mount?.volume?.spec.emptyDir?.medium || hintsAt('throwaway', `${workload.name} ${workload.namespace}`))
    return false;
  if (product.externalDatabase && application.hasUnseenSettings) return false;
  return product.role !== 'cache' || isSetUpWith(application, product.persistsWith);
}
