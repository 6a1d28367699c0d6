import {
  type Cluster,
  defineRule,
  type Field,
  keyOfOrigin,
  mistakesIn,
  type Release,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A storage setting in the values of a release has no effect',
  check({ cluster, report }) {
    for (const release of cluster.releases) {
      for (const { at, refusal, cause, help } of mistakesIn(release)) {
        if (refusal || isForAnother(at, release, cluster)) continue;
        const message = `release ${release.name} will not get the storage that its values ask for: ${release.chart} ${cause}`;
        report({ at, label: 'has no effect', message, help, related: [withoutClaim(release, cluster)] });
      }
    }
  },
});

/** The workload that the setting was meant for, where a rendered chart has just one that falls back on an emptyDir. */
function withoutClaim(release: Release, { workloads }: Cluster) {
  const [only, ...others] = workloads.filter(
    ({ field: { resource }, volumes }) =>
      resource.source === 'rendered' &&
      resource.release === release &&
      volumes.some(({ type }) => type === 'emptyDir') &&
      volumes.every(({ claim }) => !claim),
  );
  return others.length === 0 ? { at: only?.field, label: 'mounts no PVC' } : undefined;
}

/** Values that several charts share need suit only one of them. */
function isForAnother(at: Field, release: Release, cluster: Cluster): boolean {
  const isSame = ({ origin }: Field) => keyOfOrigin(origin) === keyOfOrigin(at.origin);
  return cluster.releases.some((other) => {
    const field = other.values.at(...at.path.slice(1));
    const shares = other.chart !== release.chart && field.isSet && isSame(field);
    return shares && !mistakesIn(other).some((mistake) => isSame(mistake.at));
  });
}
