import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A kustomization includes itself',
  symptoms: ["cycle detected: candidate root '*' contains visited root '*'"],
});
