import {
  defaultAnnotation,
  defineRule,
  installedClasses,
  listOf,
  namesOf,
  setTo,
  staticClassNames,
} from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { lacksDefaultClass, NO_CLASS, UNBOUND } from '../common/pending.ts';

export default defineRule({
  severity: 'error',
  summary: 'A PVC names no StorageClass, and no StorageClass is the default',
  symptoms: [NO_CLASS, UNBOUND],
  check({ cluster, report }) {
    const attempt = cluster.classes
      .map(({ field }) => field && defaultAnnotation(field))
      .find(
        (annotation) => annotation?.value !== 'true' && /^(?:true|yes|on|1)$/i.test(annotation?.string()?.trim() ?? ''),
      );
    const names = listOf(namesOf(cluster.classes), 'or');
    // A file share is added beside a cluster's own disks, and a platform has a rule of its own.
    const installed = cluster.facts.platform
      ? undefined
      : installedClasses(cluster).find(({ driver }) => driver?.storage === 'block' || driver?.storage === 'directory');
    const mayBindStatically = staticClassNames(cluster).has('');
    for (const claim of cluster.claims) {
      const isAbsent = lacksDefaultClass(claim);
      const isUnseen =
        !claim.classField.isSet && claim.storageClass.state === 'unseen' && claim.binding.state === 'unknown';
      if (!isAbsent && !(isUnseen && (attempt || (installed && !mayBindStatically)))) continue;
      const cause = claim.binding.state === 'pending' ? claim.binding.cause : undefined;
      const volume = cause?.type === 'no-volume' && cause.nearest?.others === 0 ? cause.nearest.volume : undefined;
      report({
        at: claim.classField,
        assumptions: [!isAbsent && 'the cluster comes with no default StorageClass'],
        label: 'no storageClassName',
        message: `${claim.title} will stay Pending: it names no StorageClass, and no StorageClass ${isAbsent ? '' : 'in these files '}is the default`,
        symptom: NO_CLASS,
        help: attempt
          ? 'Only the exact string "true" marks a default StorageClass. Correct the annotation.'
          : volume?.className
            ? `Set storageClassName: ${volume.className} to bind PV ${volume.name}.`
            : `Set storageClassName${names && ` to ${names}`}, or annotate a StorageClass with storageclass.kubernetes.io/is-default-class: "true".`,
        related: [
          { at: attempt, label: 'this does not count as "true"' },
          { at: !attempt && installed?.field?.at('metadata', 'name'), label: 'installed, but not as the default' },
          { at: volume?.classField, label: 'fits, but has a StorageClass' },
          ...usersOf(claim),
        ],
        fix: attempt && setTo(attempt, 'true', 'unsafe', 'mark the StorageClass as the default'),
      });
    }
  },
});
