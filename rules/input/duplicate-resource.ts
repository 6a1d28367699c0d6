import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A kustomization includes the same object twice',
  symptoms: ['may not add resource with an already registered id: *'],
});
