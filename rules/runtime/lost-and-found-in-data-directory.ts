import {
  type Application,
  applicationsIn,
  assumedDriverOf,
  type Cluster,
  claimOf,
  commandsOf,
  dataSourceOf,
  defineRule,
  hasSubPath,
  isInRange,
  type Mount,
  messageFor,
  type PodVolume,
  storageKindOf,
  textAt,
  traitsOf,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A server that wants an empty data directory is given the root of an ext4 volume',
  symptoms: [
    'initdb: * directory "*" exists but is not empty',
    'It contains a lost+found directory, perhaps due to it being a mount point',
    '--initialize specified but the data directory has files in it. Aborting.',
    "Found directory *, 'lost+found' is not in the form of topic-partition or topic-partition.uniqueId-delete",
  ],
  check({ cluster, report, unchecked }) {
    for (const application of applicationsIn(cluster)) {
      const { product, version, workload, mount, dataPath } = application;
      const refusal = product.lostAndFound;
      if (!refusal || !isInRange(version, refusal) || !mount?.volume || !mount.outlivesPod) continue;

      if (mount.path !== dataPath || hasSubPath(mount) || isDealtWith(application, mount.volume)) continue;
      const claim = claimOf(mount);
      if (claim && dataSourceOf(claim).type !== 'none') continue;
      const storage = storageKindOf(mount.volume, cluster);
      const fsType = storage === 'block' ? fsTypeOf(mount.volume, cluster) : undefined;
      if (!storage) unchecked(`${product.title} has the root of a volume whose filesystem is not known`, mount.field);
      if (!fsType?.startsWith('ext')) continue;
      report({
        at: mount.field.at('mountPath'),
        label: 'holds lost+found',
        message: `${workload.title} will not start on a new volume: ${product.title} refuses the lost+found directory at the root of an ${fsType} filesystem`,
        assumptions: [assumedDriverOf(claim)],
        symptom: messageFor(application, refusal.message),
        help: 'Add a subPath to the mount, or move the data directory one level down. On a volume that holds data, move the files too.',
        related: chainBehind(mount.volume, `formats it as ${fsType}`),
      });
    }
  },
});

/** An init container that mounts the volume may remove the directory, or restore data into it. */
function isDealtWith({ settings }: Application, volume: PodVolume): boolean {
  const mayClear = ({ container }: Mount) =>
    container.isInit &&
    (commandsOf(container).length === 0 ||
      commandsOf(container).some(([program]) => program !== 'chown' && program !== 'chmod'));
  return /lost\+found|ignore[-_]db[-_]dir/.test(settings) || volume.mounts.some(mayClear);
}

function fsTypeOf(volume: PodVolume, cluster: Cluster): string | undefined {
  const claim = volume.claim?.value;
  const source = claim ? claim.volume?.source?.field : volume.field.at(volume.type);
  const type = source ? textAt(source.at('fsType')) : claim && traitsOf(claim, cluster)?.fsType;
  return type === null ? 'ext4' : type;
}
