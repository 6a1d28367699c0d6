import {
  assumedDriverOf,
  type Claim,
  type Cluster,
  claimBehindSource,
  clonedClaim,
  compareQuantities,
  csiNameOf,
  type Driver,
  dataSourceOf,
  defineRule,
  type Flaw,
  fieldOf,
  pluginForSource,
  provisionRequestsIn,
  SNAPSHOT_GROUP,
  type SourceKind,
  titleOf,
} from '../../src/lint/engine/api.ts';
import { assumedCsi, assumedMissing } from '../common/assumptions.ts';
import { chainOf } from '../common/chain.ts';
import { reportRefusedClaims, symptomsOf } from '../common/drivers/refusals.ts';

const NO_SNAPSHOTS =
  'CSI driver does not support snapshot restore: controller CREATE_DELETE_SNAPSHOT capability is not reported';
const NO_CLONES = 'CSI driver does not support clone operations: controller CLONE_VOLUME capability is not reported';
const MISSING = {
  claim: 'error getting PVC * (namespace *) from api server',
  snapshot: 'error getting snapshot * from api server',
};

const FOREIGN = {
  claim: 'PVC in dataSource not bound or invalid',
  snapshot: 'snapshotcontent * for snapshot * is not handled by CSI driver of StorageClass *',
};
const SMALLER = {
  claim:
    'error, new PVC request must be greater than or equal in size to the specified PVC data source, requested * but source is *',
  snapshot: 'requested volume size * is less than the size * for the source snapshot *',
};
const OTHER_MODE = {
  claim: 'the source PVC and destination PVCs must have the same volume mode for cloning',
  snapshot: 'requested volume * modifies the mode of the source volume but does not have permission to do so',
};
const UNBOUND = 'the PVC DataSource * must have a status of Bound.  Got Pending';
const CLASSLESS = 'the source PVC (*) storageclass cannot be empty';

export default defineRule({
  severity: 'error',
  summary: 'A PVC cannot be filled from the snapshot or PVC that it names',
  symptoms: [
    ...[NO_SNAPSHOTS, NO_CLONES, UNBOUND, CLASSLESS],
    ...[FOREIGN, SMALLER, OTHER_MODE, MISSING].flatMap(Object.values),
    ...symptomsOf('data-source'),
  ],
  check(context) {
    const { cluster, reportFlaw } = context;
    const help = 'Use a StorageClass that can, or copy the data with a Job.';
    reportRefusedClaims(context, 'data-source', help, (claim) => dataSourceOf(claim).field);
    for (const { claim, driver, request, refused } of provisionRequestsIn(cluster)) {
      const kind = request.source;
      if ((kind !== 'claim' && kind !== 'snapshot') || driver?.csi === false || refused) continue;
      // Without a feature gate, the API server drops a source that names a namespace.
      if (dataSourceOf(claim).field.at('namespace').isSet) continue;
      const flaw =
        flawInDriver(claim, driver, kind) ??
        flawInReference(claim, kind, cluster) ??
        flawInOrigin(claim, kind, cluster) ??
        unboundOrigin(claim, cluster);
      if (!flaw) continue;
      const shared = { assumptions: [assumedCsi(driver), assumedDriverOf(claim)], related: chainOf(claim) };
      reportFlaw(`${claim.title} will stay Pending`, flaw, shared);
    }
  },
});

function flawInDriver(claim: Claim, driver: Driver | undefined, kind: SourceKind): Flaw | undefined {
  if (driver?.[kind === 'claim' ? 'clones' : 'snapshots'] !== false) return undefined;
  return {
    at: dataSourceOf(claim).field,
    cause: `${titleOf(driver)} cannot ${kind === 'claim' ? 'clone a PVC' : 'restore a snapshot'}`,
    symptom: kind === 'claim' ? NO_CLONES : NO_SNAPSHOTS,
    help:
      kind === 'claim' && driver.snapshots
        ? 'Take a snapshot of the source and restore that.'
        : 'Remove the source, and copy the data with a Job.',
  };
}

function flawInReference(claim: Claim, kind: SourceKind, cluster: Cluster): Flaw | undefined {
  const { field } = dataSourceOf(claim);
  const name = field.at('name').string();
  if (!name) return undefined;
  const { state } =
    clonedClaim(claim, cluster) ?? cluster.find(SNAPSHOT_GROUP, 'VolumeSnapshot', name, claim.namespace);
  const [group, type] = kind === 'claim' ? ['', 'PersistentVolumeClaim'] : [SNAPSHOT_GROUP, 'VolumeSnapshot'];
  const elsewhere = state === 'unseen' || state === 'absent' ? cluster.find(group, type, name).value : undefined;
  if (state !== 'absent' && !elsewhere) return undefined;
  return {
    at: field.at('name'),
    cause: elsewhere
      ? `its source ${name} is in namespace ${elsewhere.namespace}, not in its own`
      : `its source ${name} does not exist`,
    symptom: MISSING[kind].replace('*', name),
    help: `Create the ${kind === 'claim' ? 'source PVC' : kind} in the namespace of this PVC.`,
    assumptions: [assumedMissing(state, false)],
    related: [{ at: elsewhere && fieldOf(elsewhere, 'metadata', 'namespace'), label: 'in another namespace' }],
  };
}

/** How a claim differs from the one that it is cloned or restored from. */
function flawInOrigin(claim: Claim, kind: SourceKind, cluster: Cluster): Flaw | undefined {
  const origin = claimBehindSource(claim, kind, cluster);
  if (!origin) return undefined;
  const differing = (path: string[], cause: string, symptom: string, help: string, assumption?: string): Flaw => ({
    at: claim.field.at('spec', ...path),
    cause,
    symptom,
    help,
    assumptions: [kind === 'snapshot' && assumption],
    related: [{ at: origin.field.at('spec', ...path), label: 'the source' }],
  });
  const [own, other] = [claim, origin].map(({ backing }) => backing.provisioner && csiNameOf(backing.provisioner));
  const sourceType = origin.backing.sourceType;
  const isForeign = other ? own && own !== other : sourceType !== undefined && !pluginForSource(sourceType)?.migratedTo;
  if (isForeign) {
    const cause = `its source ${origin.name} is served by ${other ?? `a ${sourceType} volume`}, and no driver can read another's volumes`;
    const help = "Use a StorageClass of the source's driver, or copy the data with a Job.";
    return differing(['storageClassName'], cause, FOREIGN[kind], help);
  }
  if (kind === 'claim' && origin.className === '') {
    const [cause, help] = [
      `its source ${origin.name} has no StorageClass`,
      'Give the source and its PV a StorageClass name.',
    ];
    return differing(['storageClassName'], cause, CLASSLESS.replace('*', origin.name), help);
  }
  if (claim.size && origin.size && compareQuantities(claim.size, origin.size) < 0) {
    const cause = `it asks for ${claim.size.text}, less than the ${origin.size.text} of its source ${origin.name}`;
    const [help, assumption] = [`Ask for at least ${origin.size.text}.`, 'the snapshot was taken at that size'];
    return differing(['resources', 'requests', 'storage'], cause, SMALLER[kind], help, assumption);
  }
  if (!claim.volumeMode || !origin.volumeMode || claim.volumeMode === origin.volumeMode) return undefined;
  const cause = `it is a ${claim.volumeMode} volume and its source ${origin.name} is a ${origin.volumeMode} one`;
  const assumption = "the snapshot's content allows no change of mode";
  return differing(['volumeMode'], cause, OTHER_MODE[kind], `Set volumeMode to ${origin.volumeMode}.`, assumption);
}

/** A source that waits for a pod has no volume to clone. */
function unboundOrigin(claim: Claim, cluster: Cluster): Flaw | undefined {
  const origin = clonedClaim(claim, cluster)?.value;
  if (origin?.binding.state !== 'waiting' || !cluster.settings.complete) return undefined;
  return {
    at: dataSourceOf(claim).field,
    cause: `its source ${origin.name} binds only when a pod uses it, and none does`,
    symptom: UNBOUND.replace('*', origin.name),
    help: 'Fill the source from a pod first.',
    assumptions: [{ unless: 'a pod has used it before' }],
    related: [{ at: origin.classField, label: 'waits for its first consumer' }],
  };
}
