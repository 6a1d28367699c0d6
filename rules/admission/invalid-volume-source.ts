import type { Field } from '../../src/lint/data/field.ts';
import { defineRule } from '../../src/lint/engine/rule.ts';
import type { Volume } from '../../src/lint/model/types.ts';
import { sourceTypesOf } from '../../src/lint/model/volumes.ts';
import { checkSource, severalSources } from '../shared/validation/pod-sources.ts';
import { type Refusals, reportRefusals } from '../shared/validation/refusal.ts';
import { wholeWorkloads } from '../shared/validation/subjects.ts';

export default defineRule({
  id: 'invalid-volume-source',
  stage: 'admission',
  severity: 'error',
  summary: 'A volume has no source, several, or one that is incomplete or malformed',
  symptoms: [
    'spec: Required value: must specify a volume type',
    '*: Forbidden: may not specify more than 1 volume type',
    'nfs.path: Invalid value: *: must be an absolute path',
    "hostPath.path: Invalid value: *: must not contain '..'",
    'spec.csi.volumeHandle: Required value',
    'persistentVolumeClaim.claimName: Required value',
    'volumes[*].*: Required value',
    'projected: Invalid value: *: conflicting duplicate paths',
    'ephemeral.volumeClaimTemplate.metadata.*: Forbidden: cannot be set',
  ],
  check({ cluster, report }) {
    for (const volume of cluster.volumes) reportRefusals(report, persistentSourceRefusals(volume));
    for (const { volumes } of wholeWorkloads(cluster)) {
      for (const { type, field } of volumes) {
        if (type !== 'template')
          reportRefusals(report, sourceRefusals(field.entries().filter(([key]) => key !== 'name')));
      }
    }
  },
});

function sourceRefusals(sources: [string, Field][]): Refusals {
  return severalSources(sources) || checkSource(sources);
}

function persistentSourceRefusals({ field, spec, source }: Volume): Refusals {
  const at = field.at('spec');
  if (source) return sourceRefusals(sourceTypesOf(spec).map((type) => [type, at.at(type)]));
  return (
    at.isSet &&
    !at.isPartlyUnknown && {
      at,
      cause: 'it does not say where its data is',
      error: 'Required value: must specify a volume type',
      help: 'Add one source under spec, such as csi, nfs, local or hostPath.',
    }
  );
}
