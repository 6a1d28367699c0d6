import { csiNameOf, pluginForSource, titleOf } from '../../src/lint/catalog/drivers.ts';
import { groupBy, memoize } from '../../src/lint/data/collections.ts';
import { fieldOf } from '../../src/lint/data/field.ts';
import { SNAPSHOT_GROUP } from '../../src/lint/data/kinds.ts';
import { compareQuantities } from '../../src/lint/data/quantity.ts';
import { type Diagnosis, defineRule, type Mention, mention } from '../../src/lint/engine/rule.ts';
import { clonedClaim, dataSourceOf } from '../../src/lint/model/data-source.ts';
import { assumptionAbout, describeClaim } from '../../src/lint/model/describe.ts';
import { valueIn } from '../../src/lint/model/lookup.ts';
import type { Claim, Cluster } from '../../src/lint/model/types.ts';
import { chainOf, type Order, ordersIn } from '../common/orders.ts';
import { symptomsOf } from '../common/refusals.ts';
import { diagnoseRefusal, isRefused, ordersRefusedFor } from '../common/refused-claims.ts';

type Flaw = Pick<Diagnosis, 'at' | 'symptom' | 'help' | 'severity'> & {
  readonly cause: string;
  readonly source?: Mention | undefined;
};

const NO_SNAPSHOTS =
  'CSI driver does not support snapshot restore: controller CREATE_DELETE_SNAPSHOT capability is not reported';
const NO_CLONES = 'CSI driver does not support clone operations: controller CLONE_VOLUME capability is not reported';
const FOREIGN = {
  claim: 'claim in dataSource not bound or invalid',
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
const MISSING = {
  claim: 'error getting PVC * (namespace *) from api server',
  snapshot: 'error getting snapshot * from api server',
};
const UNBOUND = 'the PVC DataSource * must have a status of Bound.  Got Pending';
const CLASSLESS = 'the source PVC (*) storageclass cannot be empty';

export default defineRule({
  id: 'unusable-data-source',
  stage: 'provisioning',
  severity: 'error',
  summary: 'A claim cannot be filled from the snapshot or claim that it names',
  get symptoms() {
    const byKind = [FOREIGN, SMALLER, OTHER_MODE, MISSING].flatMap(Object.values);
    return [NO_SNAPSHOTS, NO_CLONES, UNBOUND, CLASSLESS, ...byKind, ...symptomsOf('data-source')];
  },
  check({ cluster, report }) {
    for (const order of ordersRefusedFor('data-source', cluster)) {
      const help = 'Use a class that can, or copy the data with a Job.';
      report(diagnoseRefusal(order, dataSourceOf(order.claim).field, help));
    }
    for (const order of ordersIn(cluster)) {
      const {
        claim,
        driver,
        request: { source: kind },
      } = order;
      if ((kind !== 'claim' && kind !== 'snapshot') || driver?.csi === false || isRefused(claim, cluster)) continue;
      // Without a feature gate, the API server drops a source that names a namespace.
      if (dataSourceOf(claim).field.at('namespace').isSet) continue;
      const flaw =
        flawInDriver(order, kind) ??
        flawInReference(claim, kind, cluster) ??
        flawInOrigin(claim, kind, cluster) ??
        unboundOrigin(claim, cluster);
      if (!flaw) continue;
      const { cause, source, severity, ...rest } = flaw;
      report({
        ...rest,
        message: `${describeClaim(claim)} will stay Pending: ${cause}${assumptionAbout(claim)}`,
        // These are checks of the CSI provisioner, which an unknown driver may not use.
        severity: driver ? severity : 'warning',
        related: [source, ...chainOf(order)],
      });
    }
  },
});

type Kind = 'claim' | 'snapshot';

function flawInDriver({ claim, driver }: Order, kind: Kind): Flaw | undefined {
  if (driver?.[kind === 'claim' ? 'clones' : 'snapshots'] !== false) return undefined;
  return {
    at: dataSourceOf(claim).field,
    cause: `${titleOf(driver)} cannot ${kind === 'claim' ? 'clone a claim' : 'restore a snapshot'}`,
    symptom: kind === 'claim' ? NO_CLONES : NO_SNAPSHOTS,
    help:
      kind === 'claim' && driver.snapshots
        ? 'Take a snapshot of the source and restore that.'
        : 'Remove the source, and copy the data with a Job.',
  };
}

const sourcesByName = memoize((cluster: Cluster) =>
  groupBy(
    [...cluster.resources('', 'PersistentVolumeClaim'), ...cluster.resources(SNAPSHOT_GROUP, 'VolumeSnapshot')],
    ({ kind, name }) => `${kind}/${name}`,
  ),
);

function flawInReference(claim: Claim, kind: Kind, cluster: Cluster): Flaw | undefined {
  const { field } = dataSourceOf(claim);
  const name = field.at('name').string();
  if (!name) return undefined;
  const { state } =
    clonedClaim(claim, cluster) ?? cluster.find(SNAPSHOT_GROUP, 'VolumeSnapshot', name, claim.namespace);
  const [elsewhere] =
    state === 'unseen' || state === 'absent'
      ? (sourcesByName(cluster).get(`${field.at('kind').value}/${name}`) ?? [])
      : [];
  if (state !== 'absent' && !elsewhere) return undefined;
  return {
    at: field.at('name'),
    cause: elsewhere
      ? `its source ${name} is in namespace ${elsewhere.namespace}, not in its own`
      : `its source ${name} does not exist`,
    symptom: MISSING[kind].replace('*', name),
    help: `Create the ${kind} in the namespace of this claim.`,
    severity: state === 'absent' ? 'error' : 'warning',
    source: elsewhere && mention(fieldOf(elsewhere, 'metadata', 'namespace'), 'in another namespace'),
  };
}

/** The claim that is cloned, or that the snapshot is taken of. */
function originOf(claim: Claim, kind: Kind, cluster: Cluster): Claim | undefined {
  if (kind === 'claim') return valueIn(clonedClaim(claim, cluster));
  const name = dataSourceOf(claim).field.at('name').string() ?? '';
  const snapshot = valueIn(cluster.find(SNAPSHOT_GROUP, 'VolumeSnapshot', name, claim.namespace));
  const taken = snapshot && fieldOf(snapshot, 'spec', 'source', 'persistentVolumeClaimName').string();
  return taken ? valueIn(cluster.findClaim(taken, claim.namespace)) : undefined;
}

function flawInOrigin(claim: Claim, kind: Kind, cluster: Cluster): Flaw | undefined {
  const origin = originOf(claim, kind, cluster);
  if (!origin) return undefined;
  const inBoth = (...path: string[]) => ({
    at: claim.field.at('spec', ...path),
    source: mention(origin.field.at('spec', ...path), 'the source'),
  });
  const [own, other] = [claim, origin].map(({ backing }) => backing.provisioner && csiNameOf(backing.provisioner));
  const sourceType = origin.backing.sourceType;
  const isForeign = other ? own && own !== other : sourceType !== undefined && !pluginForSource(sourceType)?.migratedTo;
  if (isForeign) {
    const cause = `its source ${origin.name} is served by ${other ?? `a ${sourceType} volume`}, and no driver can read another's volumes`;
    return {
      ...inBoth('storageClassName'),
      cause,
      symptom: FOREIGN[kind],
      help: "Use a class of the source's driver, or copy the data with a Job.",
    };
  }
  if (kind === 'claim' && origin.className === '') {
    const help = 'Give the source and its volume a class name.';
    return {
      ...inBoth('storageClassName'),
      cause: `its source ${origin.name} has no class`,
      symptom: CLASSLESS.replace('*', origin.name),
      help,
    };
  }
  // A snapshot may be older than its claim's present size, and its content may allow another mode.
  const severity = kind === 'claim' ? 'error' : 'warning';
  if (claim.size && origin.size && compareQuantities(claim.size, origin.size) < 0) {
    const cause = `it asks for ${claim.size.text}, less than the ${origin.size.text} of its source ${origin.name}`;
    return {
      ...inBoth('resources', 'requests', 'storage'),
      cause,
      symptom: SMALLER[kind],
      help: `Ask for at least ${origin.size.text}.`,
      severity,
    };
  }
  if (!claim.volumeMode || !origin.volumeMode || claim.volumeMode === origin.volumeMode) return undefined;
  const cause = `it is a ${claim.volumeMode} volume and its source ${origin.name} is a ${origin.volumeMode} one`;
  return {
    ...inBoth('volumeMode'),
    cause,
    symptom: OTHER_MODE[kind],
    help: `Set volumeMode to ${origin.volumeMode}.`,
    severity,
  };
}

/** A source that waits for a pod has no volume to clone. It may have been used and bound before, so this is a warning. */
function unboundOrigin(claim: Claim, cluster: Cluster): Flaw | undefined {
  const origin = valueIn(clonedClaim(claim, cluster));
  if (origin?.binding.state !== 'waiting' || !cluster.settings.complete) return undefined;
  return {
    at: dataSourceOf(claim).field,
    cause: `its source ${origin.name} binds only when a pod uses it, and none does`,
    symptom: UNBOUND.replace('*', origin.name),
    help: 'Fill the source from a pod first.',
    severity: 'warning',
    source: mention(origin.classField, 'waits for its first consumer'),
  };
}
