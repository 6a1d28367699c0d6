import { defineRule } from '../../src/lint/engine/api.ts';
import { reportRefusedClaims, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'The PVC is smaller or larger than the driver can make',
  symptoms: symptomsOf('size'),
  check(context) {
    const help = 'Ask for a size within the limit, or use another StorageClass.';
    reportRefusedClaims(context, 'size', help, ({ sizeField }) => sizeField);
  },
});
