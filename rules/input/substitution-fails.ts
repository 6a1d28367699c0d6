import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: "Flux's variable substitution will fail, or leave a storage value blank or unreplaced",
  symptoms: ['post build failed for *: envsubst error: *'],
});
