import { defaultAnnotation, defineRule, listOf } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'Several StorageClasses are marked as the default',
  symptoms: ['Internal error occurred: * default StorageClasses were found'],
  check({ cluster, report }) {
    const defaults = cluster.classes.filter(({ isDefault }) => isDefault);
    const marks = defaults.flatMap(({ field }) => (field && defaultAnnotation(field)) ?? []);
    const claim = cluster.claims.find(({ classField }) => !classField.mayBeSet);
    const at = marks.at(-1);
    // Administrators often unmark the platform's own default by hand, so that one matters only when a claim depends on it.
    if (!at || defaults.length < 2 || (marks.length < 2 && !claim)) return;
    const names = listOf(defaults.map(({ name, field }) => (field ? name : `the cluster's own ${name}`)));
    report({
      at,
      label: 'a default',
      message: `a PVC that names no StorageClass gets whichever of ${names} was created last: each is marked as the default`,
      symptom: `Internal error occurred: ${defaults.length} default StorageClasses were found (before Kubernetes 1.26; later versions say nothing)`,
      help: 'Set storageclass.kubernetes.io/is-default-class to "false" on all but one StorageClass.',
      related: [
        ...marks.slice(0, -1).map((mark) => ({ at: mark, label: 'also a default' })),
        { at: marks.length < 2 ? claim?.classField : undefined, label: 'this PVC names no StorageClass' },
      ],
    });
  },
});
