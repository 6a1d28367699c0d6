import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A file or document cannot be read, or is past a limit, and was not checked',
});
