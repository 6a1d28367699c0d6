import {
  applicationOf,
  assignsIds,
  type Cluster,
  type Container,
  type Diagnostic,
  defineRule,
  describeObject,
  type Field,
  fieldOf,
  imageOf,
  nonRootUserOf,
  parentOf,
  setTo,
} from '../../src/lint/engine/api.ts';

const VOLSYNC = 'volsync.backube';
const PRIVILEGED = 'volsync.backube/privileged-movers';
// The mover for rsync over ssh is always privileged.
const MOVERS = ['restic', 'kopia', 'rclone', 'rsyncTLS'];

export default defineRule({
  severity: 'warning',
  summary: "A VolSync mover has neither the application's user nor the privileges to stand in for it",
  symptoms: [
    'ignoring error for *: lchown *: operation not permitted',
    'Warning: at least one source file could not be read',
  ],
  check({ cluster, report }) {
    if (assignsIds(cluster)) return;
    const moversOf = (kind: string) =>
      cluster
        .objects(VOLSYNC, kind)
        .flatMap((object) => MOVERS.map((key) => object.at('spec', key)).filter(({ isSet }) => isSet));
    const sources = moversOf('ReplicationSource');
    for (const mover of [...sources, ...moversOf('ReplicationDestination')]) {
      const context = mover.at('moverSecurityContext');
      if (context.isPartlyUnknown || mayBePrivileged(mover.resource.namespace, cluster)) continue;
      if (!context.isSet)
        report(sources.includes(mover) ? backupAsRoot(context, cluster) : restoreAsRoot(mover, sources, cluster));
      // The only new volume of a backup is its cache, which restic can do without.
      else if (!sources.includes(mover) || mover.path.at(-1) !== 'restic') report(withoutGroup(context));
    }
  },
});

/** The mover's cache, and the claim that is restored into, are new volumes. */
function withoutGroup(context: Field): Diagnostic | undefined {
  const id = context.at('runAsUser').number();
  if (!id || context.at('fsGroup').isSet || !parentOf(context).at('repository').isSet) return undefined;
  return {
    at: context.at('runAsUser'),
    label: 'no fsGroup beside it',
    message: `the mover of ${describeObject(context.resource)} will not be able to write to its new volumes: it runs as user ${id}, and has no fsGroup`,
    assumptions: ['new volumes belong to root'],
    help: `Set fsGroup: ${id} in moverSecurityContext.`,
    fix: setTo(context.at('fsGroup'), id, 'unsafe', `set fsGroup to ${id}`),
  };
}

/** Most applications leave their files readable by all. A database does not. */
function backupAsRoot(context: Field, cluster: Cluster): Diagnostic | undefined {
  const server = containersOn(fieldOf(context.resource, 'spec', 'sourcePVC'), cluster).find(
    (container) => applicationOf(container, cluster)?.product.role === 'database',
  );
  const id = server && (nonRootUserOf(server)?.id ?? imageOf(server)?.build.chownsTo);
  if (!id) return undefined;
  return {
    ...asRoot(context, id, server.field.at('image')),
    message: `${describeObject(context.resource)} will leave out the files that only user ${id} may read: its mover runs as root without the right to read them`,
    symptom: 'Warning: at least one source file could not be read',
  };
}

function restoreAsRoot(mover: Field, sources: readonly Field[], cluster: Cluster): Diagnostic | undefined {
  const source = sources.find((each) => sharesRepository(each, mover));
  const claimNames = [mover.at('destinationPVC'), ...(source ? [fieldOf(source.resource, 'spec', 'sourcePVC')] : [])];
  const writers = claimNames.flatMap((name) => containersOn(name, cluster)).map((each) => nonRootUserOf(each)?.field);
  const user = [source?.at('moverSecurityContext', 'runAsUser'), ...writers].find((field) => field?.number());
  if (!user) return undefined;
  return {
    ...asRoot(mover.at('moverSecurityContext'), Number(user.value), user),
    message: `${describeObject(mover.resource)} will fail to restore the files of user ${user.value}: its mover runs as root without the right to set owners`,
    symptom: 'ignoring error for /...: lchown /data/...: operation not permitted',
  };
}

function asRoot(context: Field, id: number, owner: Field): Omit<Diagnostic, 'message'> {
  return {
    at: context,
    label: 'no moverSecurityContext',
    assumptions: [`the namespace is not annotated with ${PRIVILEGED} elsewhere`],
    help: `Set moverSecurityContext with runAsUser, runAsGroup and fsGroup, or annotate the namespace with ${PRIVILEGED}: "true".`,
    related: [{ at: owner, label: 'owns the data' }],
    fix: setTo(context, { runAsUser: id, runAsGroup: id, fsGroup: id }, 'unsafe', `run the mover as user ${id}`),
  };
}

function mayBePrivileged(name: string | undefined, cluster: Cluster): boolean {
  const annotation = cluster.object('', 'Namespace', name ?? 'default')?.annotation(PRIVILEGED);
  return annotation !== undefined && (annotation.isUnknown || annotation.value === 'true');
}

function sharesRepository(a: Field, b: Field): boolean {
  const repository = a.at('repository');
  return (
    a.resource.namespace === b.resource.namespace && repository.isSet && repository.value === b.at('repository').value
  );
}

function containersOn(claimName: Field, cluster: Cluster): Container[] {
  const claim = cluster.findClaim(claimName.string() ?? '', claimName.resource.namespace).value;
  return claim?.uses.flatMap(({ mounts }) => mounts.map(({ container }) => container)) ?? [];
}
