import {
  assumedDriverOf,
  type Claim,
  type Cluster,
  csiNameOf,
  defineRule,
  describeObject,
  type Field,
  type Flaw,
  fieldOf,
  listOf,
  SNAPSHOT_GROUP,
  snapshotRequestsIn,
  titleOf,
  typoOf,
} from '../../src/lint/engine/api.ts';
import { storageOf } from '../common/chain.ts';

const IS_DEFAULT = 'snapshot.storage.kubernetes.io/is-default-class';
const NO_DEFAULT = 'cannot find default snapshot class';
const NOT_CSI = 'snapshotting non-CSI volumes is not supported';
const OUTSIDE = 'no such VolumeSnapshotClass exists outside these files';

export default defineRule({
  severity: 'error',
  summary: 'A snapshot or a backup has no VolumeSnapshotClass that serves its PVC',
  symptoms: [
    NO_DEFAULT,
    NOT_CSI,
    '* default snapshot classes were found',
    'volumesnapshotclass.snapshot.storage.k8s.io "*" not found',
    'cannot find CSI PersistentVolumeSource for volume *',
  ],
  check({ cluster, reportFlaw }) {
    for (const { claimName, className } of snapshotRequestsIn(cluster)) {
      const name = claimName.string();
      if (!name || className.isUnknown) continue;
      const claim = cluster.findClaim(name, claimName.resource.namespace).value;
      const flaw =
        (claim && withoutSnapshots(claim, claimName)) ??
        (className.isSet ? flawInNamed(className, claim, cluster) : claim && flawInDefault(className, claim, cluster));
      if (!flaw) continue;
      const shared = { assumptions: [assumedDriverOf(claim)], related: [claim && storageOf(claim)] };
      reportFlaw(`${describeObject(claimName.resource)} will never get its snapshot`, flaw, shared);
    }
  },
});

function withoutSnapshots(claim: Claim, at: Field): Flaw | undefined {
  const { driver, sourceType } = claim.backing;
  const isPlain = ['nfs', 'local', 'hostPath', 'iscsi'].includes(sourceType ?? '');
  if (!isPlain && driver?.snapshots !== false) return undefined;
  return {
    at,
    cause: `${claim.title} is on ${driver ? titleOf(driver) : `a PV of type ${sourceType}`}, which takes none`,
    symptom: isPlain || driver?.csi === false ? NOT_CSI : undefined,
    help: 'Back up the files instead, as copyMethod: Direct does in VolSync, or move the data to a StorageClass with snapshots.',
  };
}

const classesIn = (cluster: Cluster) => cluster.resources(SNAPSHOT_GROUP, 'VolumeSnapshotClass');

/** Files that define the claim's StorageClass would be the place for a VolumeSnapshotClass, and no cloud comes with one. */
function lacksOtherSource(claim: Claim | undefined, { facts }: Cluster): boolean {
  const storageClass = claim?.storageClass.value;
  return storageClass !== undefined && (storageClass.field !== undefined || facts.platform?.cloud !== undefined);
}

function flawInNamed(at: Field, claim: Claim | undefined, cluster: Cluster): Flaw | undefined {
  const name = String(at.value);
  const found = cluster.find(SNAPSHOT_GROUP, 'VolumeSnapshotClass', name);
  if (found.state === 'found') {
    const driver = fieldOf(found.value, 'driver');
    const provisioner = claim?.backing.provisioner;
    if (!provisioner || [undefined, csiNameOf(provisioner)].includes(driver.string())) return undefined;
    return {
      at,
      cause: `VolumeSnapshotClass ${name} is for ${driver.value}, and ${claim.title} belongs to ${provisioner}`,
      help: `Name a VolumeSnapshotClass whose driver is ${csiNameOf(provisioner)}.`,
      related: [{ at: driver, label: 'another driver' }],
    };
  }
  const names = classesIn(cluster).map((each) => each.name);
  const meant = typoOf(name, names);
  if (!meant && (found.state === 'unknown' || !lacksOtherSource(claim, cluster))) return undefined;
  return {
    at,
    label: meant ? `did you mean ${meant}?` : 'no such VolumeSnapshotClass',
    cause: `there is no VolumeSnapshotClass ${name}`,
    assumptions: [OUTSIDE],
    symptom: `volumesnapshotclass.snapshot.storage.k8s.io "${name}" not found`,
    help: names.length > 0 ? `Use ${meant ?? listOf(names, 'or')}, or define it.` : 'Define the VolumeSnapshotClass.',
  };
}

function flawInDefault(at: Field, claim: Claim, cluster: Cluster): Flaw | undefined {
  const driver = claim.backing.provisioner && csiNameOf(claim.backing.provisioner);
  const all = classesIn(cluster).map((each) => fieldOf(each));
  const isDefault = (each: Field) => each.annotation(IS_DEFAULT);
  if (!driver || all.some((each) => each.at('driver').isUnknown || isDefault(each).isUnknown)) return undefined;
  const own = all.filter((each) => each.at('driver').value === driver);
  const defaults = own.filter((each) => isDefault(each).value === 'true');
  if (defaults.length === 1) return undefined;
  const mayBeElsewhere = !lacksOtherSource(claim, cluster) || cluster.miss('VolumeSnapshotClass').state === 'unknown';
  if (own.length === 0 && mayBeElsewhere) return undefined;
  const isTied = defaults.length > 1;
  return {
    at,
    label: 'no volumeSnapshotClassName',
    cause: `it names no VolumeSnapshotClass, and ${isTied ? 'several are' : 'none is'} the default for ${driver}`,
    assumptions: [!isTied && OUTSIDE],
    symptom: isTied ? `${defaults.length} default snapshot classes were found` : NO_DEFAULT,
    help: `Set volumeSnapshotClassName, or annotate exactly one VolumeSnapshotClass of the driver with ${IS_DEFAULT}: "true".`,
    related: own.map((each) => ({ at: each.at('metadata', 'name'), label: isTied ? 'a default' : 'not the default' })),
  };
}
