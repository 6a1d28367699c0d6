import { defineRule } from '../../src/lint/engine/api.ts';
import { reportRefusedClaims, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'The driver cannot give the PVC a raw block device',
  symptoms: symptomsOf('volume-mode'),
  check(context) {
    const help = 'Use volumeMode Filesystem with volumeMounts, or a StorageClass of block storage.';
    reportRefusedClaims(context, 'volume-mode', help, ({ field }) => field.at('spec', 'volumeMode'));
  },
});
