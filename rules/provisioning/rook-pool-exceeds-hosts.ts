import {
  cephObjectsIn,
  classesOn,
  defineRule,
  type Field,
  failureDomainsOf,
  isErasureCoded,
  isExternal,
  lacksMonitorNodes,
  plural,
  poolOwnersIn,
  poolsOf,
} from '../../src/lint/engine/api.ts';
import { dependentsOf } from '../common/chain.ts';

/** In failure domains. */
interface Needs {
  readonly at: Field;
  readonly layout: string;
  readonly toBeClean: number;
  readonly toWrite: number;
  /** Below this, no Ceph release or setting lets it work. */
  readonly least: number;
}

export default defineRule({
  severity: 'error',
  summary: 'A Ceph pool needs more hosts than have OSDs, so it stays degraded or hangs',
  symptoms: [
    'Reduced data availability: * pgs inactive',
    'Degraded data redundancy: * pgs undersized',
    'an operation with the given Volume ID * already exists',
  ],
  check({ cluster, report }) {
    for (const resource of poolOwnersIn(cluster)) {
      const [ceph, ...others] = cephObjectsIn(cluster, 'CephCluster', resource.namespace);
      if (others.length > 0 || (ceph && (isExternal(ceph) || lacksMonitorNodes(ceph, cluster)))) continue;
      const shortages = poolsOf(resource).flatMap(({ spec }) => {
        const domain = spec.at('failureDomain').isUnknown ? undefined : spec.at('failureDomain').string() || 'host';
        const [needs, domains] = [needsOf(spec), domain ? failureDomainsOf(domain, ceph, cluster) : undefined];
        return domain && needs && domains && domains.likely < needs.toBeClean
          ? [{ domain, needs, domains, hangs: domains.likely < needs.toWrite }]
          : [];
      });
      const worst = shortages.find(({ hangs }) => hangs) ?? shortages[0];
      if (!worst) continue;
      const { domain, needs, domains, hangs } = worst;
      const noun = domain === 'osd' ? 'OSD' : domain;
      const need = hangs
        ? `${plural(needs.toWrite, noun)} to accept writes`
        : `${plural(needs.toBeClean, noun)} to be healthy`;
      const assumptions = [
        domains.most >= needs.toWrite && `Ceph has no other ${noun}s`,
        domains.most >= needs.least && needs.least < needs.toWrite && 'min_size has its default',
      ];
      report({
        at: needs.at,
        ...(hangs ? { assumptions } : { severity: 'warning' }),
        message: `${resource.kind} ${resource.name} will ${hangs ? 'hang on every write' : 'stay degraded'}: ${needs.layout} needs ${need}, and Ceph will have ${domains.likely}`,
        symptom: hangs ? 'Reduced data availability: pgs inactive' : 'Degraded data redundancy: pgs undersized',
        help: `Give Ceph ${plural(needs.toBeClean, noun)}, or make the pool smaller.${domain === 'host' ? ' With several disks in a host, failureDomain: osd trades safety for room.' : ''}`,
        related: [
          { at: domains.field, label: 'where the OSDs go' },
          ...dependentsOf(classesOn(resource, cluster), cluster),
        ],
      });
    }
  },
});

function needsOf(spec: Field): Needs | undefined {
  const [replicated, coded] = [spec.at('replicated'), spec.at('erasureCoded')];
  const written = spec.at('parameters', 'min_size');
  const size = replicated.at('size').number();
  const minimum = Number(written.value) || undefined;
  if ([replicated, coded, written].some(({ isPartlyUnknown }) => isPartlyUnknown)) return undefined;
  if (isErasureCoded(spec)) {
    const [data = 0, coding = 0] = ['dataChunks', 'codingChunks'].map((key) => coded.at(key).number());
    if (size || coded.at('crushNumFailureDomains').isSet) return undefined;
    const toWrite = minimum ?? data + Math.min(1, coding - 1);
    return { at: coded, layout: `a ${data}+${coding} pool`, toBeClean: data + coding, toWrite, least: minimum ?? data };
  }
  if (!size) return undefined;
  const domainsFor = (copies: number) => Math.ceil(copies / (replicated.at('replicasPerFailureDomain').number() || 1));
  const toWrite = domainsFor(minimum ?? size - Math.floor(size / 2));
  const layout = `a pool of size ${size}`;
  return { at: replicated.at('size'), layout, toBeClean: domainsFor(size), toWrite, least: toWrite };
}
