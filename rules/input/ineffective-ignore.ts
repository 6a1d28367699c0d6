import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'A kvlint-ignore comment or annotation is malformed or unused',
});
