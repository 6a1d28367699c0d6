import { defineRule, wholeWorkloads } from '../../src/lint/engine/api.ts';
import { reportRefusals } from '../common/validation/refusal.ts';
import { persistentSourceRefusals, sourceRefusals } from '../common/validation/volumes.ts';

export default defineRule({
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
