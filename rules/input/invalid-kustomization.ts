import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A kustomization has a field, a value or a kind that Kustomize refuses',
  symptoms: [
    'invalid Kustomization: json: unknown field *',
    'invalid Kustomization: json: cannot unmarshal * into Go struct field *',
    'kustomization.yaml is empty',
    "expected kind 'Component' for path *",
    'apiVersion for Kustomization should be *',
    'kind should be Kustomization or Component',
    '* does not exist; cannot merge or replace',
  ],
});
