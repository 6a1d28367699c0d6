import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A Kustomize patch or replacement is invalid, matches nothing, or names a field that is not there',
  symptoms: [
    'no matches for Id *; failed to find unique target for patch *',
    'unable to parse SM or JSON patch from *',
    '* operation does not apply: doc is missing path: *',
    'unknown patch strategy *',
    'testing value * failed: test failed',
    'must specify a target for JSON patch *',
    'resource with name * does not match a config with the following GVK',
    'Unexpected kind: *',
    'nothing selected by *',
    'wrong node kind: expected * but got *',
    'unable to find field * in replacement target',
  ],
});
