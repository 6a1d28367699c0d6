import {
  type Claim,
  type Cluster,
  clonedClaim,
  defineRule,
  folderOf,
  groupBy,
  holdsName,
  isCustom,
  isFragment,
  isFromOverlay,
  isMounted,
  keepsData,
  lazy,
  mayMountMore,
  type PodVolume,
  type Resource,
  type Workload,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: "An application's own PVC is mounted by none of its containers",
  check({ cluster, report }) {
    const byFolder = lazy(() => groupBy(cluster.workloads, ({ field }) => folderOf(field.resource)));
    for (const claim of cluster.claims) {
      if (claim.form !== 'object' || !isAuthored(claim.field.resource) || !claim.size || claim.uses.some(isMounted))
        continue;
      const [listed] = claim.uses;
      const owner = listed
        ? claim.uses.every(({ workload }) => showsAllMounts(workload)) && listed.workload
        : ownerOf(claim, byFolder().get(folderOf(claim.field.resource)) ?? [], cluster);
      if (!owner || !showsAllMounts(owner)) continue;
      // A pod may list a claim only to have it bound, or to have it backed up.
      if (owner.finishes || owner.kind === 'Pod' || keepsData(owner)) continue;
      if (!listed && mayBeUsedUnseen(claim, cluster)) continue;
      report({
        at: listed ? listed.field.at('name') : claim.field.at('metadata', 'name'),
        label: 'mounted nowhere',
        message: `what ${owner.title} writes will be lost with each pod: no container mounts ${claim.title}`,
        assumptions: [!listed && 'the PVC is meant for it'],
        help: listed
          ? `Add a volumeMounts entry named ${listed.name} where the application keeps its data.`
          : 'Add the PVC to its volumes, and mount it where the application keeps its data. If it is not needed, remove it.',
        related: [
          listed
            ? { at: claim.field.at('metadata', 'name'), label: 'stays empty' }
            : { at: owner.podField.at('containers'), label: 'mount no PVC' },
        ],
      });
    }
  },
});

const isAuthored = ({ source }: Resource) => source === 'written' || source === 'rendered';

/** The workload beside it that it is named after, or the other half of a folder with one workload and one claim. */
function ownerOf(claim: Claim, beside: readonly Workload[], cluster: Cluster): Workload | undefined {
  const { resource } = claim.field;
  const running = beside.filter(
    ({ namespace, replicas, field }) =>
      namespace === claim.namespace && replicas.max !== 0 && field.resource.owner === resource.owner,
  );
  const namesakes = running.filter(({ name }) => `-${claim.name}-`.includes(`-${name}-`));
  const isRival = (other: Resource) =>
    other !== resource && (other.kind === resource.kind || isCustom(other)) && folderOf(other) === folderOf(resource);
  const isPair = () => beside.length === 1 && !beside.some(keepsData) && !cluster.target.resources.some(isRival);
  const owner = namesakes.sort((a, b) => b.name.length - a.name.length)[0] ?? (isPair() ? running[0] : undefined);
  // An overlay that swaps the volume for another leaves the base's claim behind.
  const isSwapped = ({ field, type }: PodVolume) => type === 'emptyDir' && isFromOverlay(field.at(type));
  return owner?.volumes.some(isSwapped) ? undefined : owner;
}

/** A mount that names no volume, or a volume whose claim is missing, is the cause and has its own rule. */
function showsAllMounts(workload: Workload): boolean {
  const isWhole = !isFragment(workload) && workload.field.resource.source !== 'inferred';
  return (
    isWhole &&
    !workload.podField.at('volumes').isPartlyUnknown &&
    !workload.containers.some(mayMountMore) &&
    workload.volumes.every(({ claim }) => !claim || claim.state === 'found')
  );
}

function mayBeUsedUnseen(claim: Claim, cluster: Cluster): boolean {
  const folder = folderOf(claim.field.resource);
  return (
    cluster.miss('Deployment', undefined, claim.namespace).state === 'unknown' ||
    cluster.claims.some((other) => clonedClaim(other, cluster)?.value === claim) ||
    cluster.releases.some(
      ({ resource, values }) =>
        claim.field.resource.source === 'written' &&
        (folderOf(resource) === folder || holdsName(values.value, claim.name)),
    ) ||
    cluster.target.resources.some(
      (resource) => isCustom(resource) && resource.name !== claim.name && holdsName(resource.value.spec, claim.name),
    )
  );
}
