import { defineRule, nameOfVolume, type Workload, wholeWorkloads } from '../../src/lint/engine/api.ts';
import {
  DNS_LABEL,
  DNS_SUBDOMAIN,
  duplicates,
  invalid,
  malformed,
  type Refusals,
  reportRefusals,
  requiredAs,
} from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: "A pod's volume or claim template has no name, a malformed one, or that of another",
  symptoms: [
    'volumes[*].name: Duplicate value: *',
    'volumes[*].name: Required value',
    'volumeClaimTemplates[*].metadata.name: Invalid value: *',
    'volumes[*].name: Invalid value: *: must not contain dots',
    'volumes[*].name: Invalid value: *: must be no more than 63 characters',
    'volumes[*].name: Invalid value: *: a lowercase RFC 1123 label must consist of *',
    'claimName: Invalid value: *: must not reference a PVC that gets created for an ephemeral volume',
  ],
  check({ cluster, report }) {
    for (const workload of wholeWorkloads(cluster)) {
      const names = workload.volumes.map(nameOfVolume);
      reportRefusals(report, [
        names.map((name) => requiredAs(name, DNS_LABEL)),
        duplicates(names, 'Rename one of the volumes. One volume can be mounted several times.'),
        workload.kind === 'Pod' && generatedClaimRefusals(workload),
      ]);
    }
  },
});

/** The claim of an ephemeral volume is called <pod>-<volume>, which is too long only under a very long pod name. */
function generatedClaimRefusals({ name, volumes }: Workload): Refusals {
  const ephemeral = volumes.filter(({ type }) => type === 'ephemeral');
  const generated = new Set(ephemeral.map((volume) => `${name}-${volume.name}`));
  const reason = 'must not reference a PVC that gets created for an ephemeral volume';
  return [
    ephemeral.map(
      (volume) => name.length > 189 && malformed(nameOfVolume(volume), DNS_SUBDOMAIN, `${name}-${volume.name}`),
    ),
    volumes
      .filter(({ spec }) => generated.has(spec.persistentVolumeClaim?.claimName ?? ''))
      .map((volume) => invalid(volume.reference, reason, 'Mount the ephemeral volume itself.')),
  ];
}
