import { defineRule } from '../../src/lint/engine/api.ts';
import { reportRefusals } from '../common/validation/refusal.ts';
import { volumeRefusals } from '../common/validation/volumes.ts';

export default defineRule({
  severity: 'error',
  summary: 'A PersistentVolume lacks a required field or contradicts itself',
  symptoms: [
    'The PersistentVolume * is invalid: spec.accessModes: Required value',
    'The PersistentVolume * is invalid: spec.accessModes: Forbidden: may not use ReadWriteOncePod with other access modes',
    'spec.capacity: Required value',
    'spec.capacity: Unsupported value: *: supported values: "storage"',
    'spec.nodeAffinity.required: Required value: must specify required node constraints',
    'spec.nodeAffinity.required.nodeSelectorTerms: Required value: must have at least one node selector term',
    "spec.persistentVolumeReclaimPolicy: Forbidden: may not be 'recycle' for a hostPath mount of '/'",
  ],
  check({ cluster, report }) {
    reportRefusals(report, cluster.volumes.map(volumeRefusals));
  },
});
