import type { Driver } from '../../src/lint/catalog/drivers.ts';
import { memoize } from '../../src/lint/data/collections.ts';
import { STORAGE_GROUP } from '../../src/lint/data/kinds.ts';
import { releasesIn } from '../../src/lint/model/releases.ts';
import type { Cluster, Workload } from '../../src/lint/model/types.ts';

const chartsIn = memoize((cluster: Cluster) => new Set(releasesIn(cluster).map(({ chart }) => chart)));

export interface NodePlugin {
  readonly workload: Workload;
  /** Its pod as text, in which to look for the name of a driver. */
  readonly text: string;
}

/** The DaemonSets that register a CSI driver with the kubelet. */
export const nodePluginsIn = memoize((cluster: Cluster): readonly NodePlugin[] =>
  cluster.workloads
    .filter(({ kind }) => kind === 'DaemonSet')
    .map((workload) => ({ workload, text: `${workload.name} ${JSON.stringify(workload.pod)}` }))
    .filter(
      ({ text }) =>
        /registrar|kubelet-registration-path|plugins_registry/.test(text) ||
        (/csi/.test(text) && /"Bidirectional"/.test(text)),
    ),
);

/** Whether the platform, a CSIDriver, a node plugin or a release shows that the driver runs under this name. */
export function isInstalled(name: string, driver: Driver | undefined, cluster: Cluster): boolean {
  return (
    cluster.facts.platform?.drivers?.includes(name) ||
    cluster.find(STORAGE_GROUP, 'CSIDriver', name).state === 'found' ||
    nodePluginsIn(cluster).some(({ text }) => text.includes(name)) ||
    (driver?.nodePlugin?.charts ?? []).some(({ chart }) => chartsIn(cluster).has(chart))
  );
}

/** Whether a snapshot lists the cluster's CSI drivers, so that one missing from it is not there. */
export function listsDrivers(cluster: Cluster): boolean {
  return cluster.resources(STORAGE_GROUP, 'CSIDriver').some(({ existing, live }) => existing || live);
}
