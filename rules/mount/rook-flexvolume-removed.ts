import {
  type Cluster,
  defineRule,
  isAtLeast,
  parseVersion,
  provisioningClasses,
  type Version,
  writtenSources,
} from '../../src/lint/engine/api.ts';
import { usersOfVolume } from '../common/chain.ts';
import { noPluginFor, reportClass, waitingFor } from '../common/drivers/refusals.ts';

const REMOVED_IN = '1.8';
const FLEX_DRIVER = /^(ceph\.)?rook\.io\/rook/;
const FLEX_PROVISIONER = /^(ceph\.)?rook\.io\/block$/;
const HELP =
  'Use a PVC on a StorageClass of the Ceph CSI driver: rook-ceph.cephfs.csi.ceph.com for a filesystem, rook-ceph.rbd.csi.ceph.com for a block pool.';

export default defineRule({
  severity: 'error',
  summary: "A volume or StorageClass uses Rook's FlexVolume driver, which no longer exists",
  symptoms: [
    'failed to get Plugin from volumeSpec for volume * err=no volume plugin matched',
    waitingFor('ceph.rook.io/block'),
  ],
  check(context) {
    const { cluster, reportFlaw } = context;
    const sources = writtenSources(cluster).filter(
      ({ type, field }) => type === 'flexVolume' && FLEX_DRIVER.test(field.at('driver').string() ?? ''),
    );
    const classes = provisioningClasses(cluster).filter(({ provisioner }) => FLEX_PROVISIONER.test(provisioner ?? ''));
    if (sources.length + classes.length === 0) return;
    const isRemoved = isAtLeast(rookVersion(cluster), REMOVED_IN);
    if (isRemoved === false) return;
    // The last release with the driver needs APIs that Kubernetes 1.25 dropped.
    const isRecent = isAtLeast(cluster.facts.kubernetesVersion, '1.25');
    const flaw = {
      label: `gone since Rook ${REMOVED_IN}`,
      cause: `Rook has had no FlexVolume driver since ${REMOVED_IN}`,
      help: HELP,
      assumptions: [!(isRemoved ?? isRecent) && { unless: 'the cluster runs an older Rook' }],
    };
    for (const { name, field, title, volume } of sources) {
      const [at, related] = [field.at('driver'), usersOfVolume(volume, cluster)];
      reportFlaw(`${title} will not mount`, { ...flaw, at, symptom: noPluginFor(name), related });
    }
    for (const storageClass of classes) {
      const at = storageClass.field.at('provisioner');
      reportClass(context, storageClass, { ...flaw, at, symptom: waitingFor(String(at.value)) });
    }
  },
});

function rookVersion(cluster: Cluster): Version | undefined {
  const tags = cluster.containers.flatMap(({ spec }) => /(?:^|\/)rook\/ceph:([^@]+)/.exec(spec.image ?? '')?.[1] ?? []);
  return cluster.releases.find(({ chart }) => chart === 'rook-ceph')?.version ?? parseVersion(tags[0]);
}
