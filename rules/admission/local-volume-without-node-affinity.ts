import { defineRule } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A local PV does not say which node it is on',
  symptoms: ['spec.nodeAffinity: Required value: Local volume requires node affinity'],
  check({ cluster, report }) {
    for (const { name, field, spec } of cluster.volumes) {
      const affinity = field.at('spec', 'nodeAffinity');
      if (!spec.local || affinity.mayBeSet) continue;
      report({
        at: field.at('spec', 'local'),
        label: 'a path on which node?',
        message: `the API server will refuse PV ${name}: a local PV needs nodeAffinity`,
        symptom: `The PersistentVolume "${name}" is invalid: spec.nodeAffinity: Required value: Local volume requires node affinity`,
        help: [
          'Add the node that holds the path under spec:',
          'nodeAffinity:',
          '  required:',
          '    nodeSelectorTerms:',
          '      - matchExpressions:',
          '          - { key: kubernetes.io/hostname, operator: In, values: [NODE] }',
        ].join('\n'),
      });
    }
  },
});
