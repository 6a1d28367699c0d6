import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A Flux or Argo CD resource has a typo in its kind, its apiVersion or a field that decides what it deploys',
  symptoms: ['* dry-run failed: .spec.*: field not declared in schema'],
});
