import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A manifest is not valid YAML',
  symptoms: ['error parsing *: error converting YAML to JSON: yaml: line *'],
});
