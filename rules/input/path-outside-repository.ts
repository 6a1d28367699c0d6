import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A path leads outside the repository, so what it names was not read',
});
