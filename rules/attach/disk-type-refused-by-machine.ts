import { defineRule } from '../../src/lint/engine/api.ts';
import { nodeRefusals } from '../common/drivers/node-refusals.ts';
import { symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary: 'The pod runs on a machine family that does not take this type of disk',
  symptoms: [...symptomsOf('machine'), '* disk type cannot be used by * machine type'],
  check({ cluster, report }) {
    nodeRefusals('machine', cluster).forEach(report);
  },
});
