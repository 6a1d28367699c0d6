import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A storage object or workload lacks apiVersion or kind',
  symptoms: [
    'error validating data: apiVersion not set',
    'error validating data: kind not set',
    "Object 'Kind' is missing in *",
  ],
});
