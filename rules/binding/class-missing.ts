import {
  type Claim,
  type Cluster,
  defineRule,
  type Flaw,
  installedClasses,
  lazy,
  listOf,
  namesOf,
  type RuleContext,
  setTo,
  typoOf,
  unique,
} from '../../src/lint/engine/api.ts';
import { usersOf } from '../common/chain.ts';
import { isCommonClassName, lacksClass, platformWithClass, UNBOUND } from '../common/pending.ts';

type Evidence = Omit<Flaw, 'at'>;

export default defineRule({
  severity: 'error',
  summary: 'A PVC names a StorageClass that neither a StorageClass nor a PV has',
  symptoms: ['storageclass.storage.k8s.io "*" not found', UNBOUND],
  check(context) {
    const { cluster, report, unchecked } = context;
    const names = lazy(() =>
      unique([...namesOf(cluster.classes), ...cluster.volumes.flatMap(({ className }) => className || [])]),
    );
    for (const claim of cluster.claims) {
      const { binding, className = '', classField, storageClass } = claim;
      const isHidden = storageClass.state === 'unknown' && binding.state === 'unknown';
      const evidence = isHidden
        ? typoDespiteGap(claim, names(), cluster)
        : lacksClass(claim)
          ? evidenceFor(claim, names(), context)
          : undefined;
      const isAbsent = storageClass.state === 'absent' && lacksClass(claim);
      if (!evidence && !isAbsent) {
        if (binding.state === 'unknown') unchecked(binding.reason, classField);
        else if (lacksClass(claim)) unchecked(`StorageClass ${className} is defined outside these files`, classField);
        continue;
      }
      const known = names().length > 0 ? `use ${listOf(names(), 'or')}` : 'add a PV of that StorageClass';
      report({
        at: classField,
        assumptions: [!isAbsent && 'the cluster has no StorageClass of that name'],
        label: 'no such StorageClass',
        message: `${claim.title} will stay Pending: ${isAbsent ? `there is no StorageClass ${className}` : evidence?.cause}`,
        symptom: `storageclass.storage.k8s.io "${className}" not found`,
        help: evidence?.help ?? `Define the StorageClass, or ${known}.`,
        related: [...(evidence?.related ?? []), ...usersOf(claim)],
        fix: evidence?.fix,
      });
    }
  },
});

function evidenceFor(
  claim: Claim,
  names: readonly string[],
  { cluster, definedElsewhere }: RuleContext,
): Evidence | undefined {
  const { className = '' } = claim;
  const volume = cluster.volumes.find(({ name }) => name === className);
  if (volume && !isCommonClassName(className)) {
    const { className: itsClass, field } = volume;
    return {
      cause: `${className} is the name of a PV, and not of a StorageClass`,
      help: `To ask for that PV, set volumeName: ${className} and storageClassName: ${itsClass || '""'}.`,
      related: [{ at: field, label: 'a PV, not a StorageClass' }],
    };
  }
  const typo =
    isCommonClassName(className) && claim.storageClass.state !== 'absent' ? undefined : typoOf(className, names);
  if (typo) return typoFor(claim, typo, cluster);
  // A target with no class of its own is not a whole cluster, so what others define says nothing about it.
  const elsewhere = cluster.classes.some(({ field }) => field) && definedElsewhere('StorageClass', className);
  if (elsewhere) {
    return {
      cause: `only another target defines StorageClass ${className}`,
      help: `Use ${listOf(names, 'or')} here, or define the StorageClass for this target too.`,
      related: [elsewhere],
    };
  }
  const installed = installedClasses(cluster);
  if (installed.length === 0 || platformWithClass(className) || claim.spec.selector) return undefined;
  return {
    cause: `the files install the cluster's storage, and none of its StorageClasses is named ${className}`,
    help: `Use ${listOf(names, 'or')}. If the StorageClass is created elsewhere, declare it in .kvlint.yaml.`,
    related: [{ at: installed[0]?.field?.at('metadata', 'name'), label: 'a StorageClass that is installed' }],
  };
}

/** Something unread may define any class, but hardly one that is a letter away from a class in the files. */
function typoDespiteGap(claim: Claim, names: readonly string[], cluster: Cluster): Evidence | undefined {
  const { className, spec } = claim;
  if (!className || spec.volumeName || names.includes(className) || isCommonClassName(className)) return undefined;
  const typo = typoOf(className, names);
  return typo ? typoFor(claim, typo, cluster) : undefined;
}

function typoFor({ className, classField }: Claim, meant: string, cluster: Cluster): Evidence {
  const definition =
    cluster.findClass(meant).value?.field ?? cluster.volumes.find((each) => each.className === meant)?.classField;
  return {
    cause: `StorageClass ${className} looks like a typo for ${meant}`,
    help: `Did you mean ${meant}?`,
    related: [{ at: definition, label: 'a StorageClass of nearly that name' }],
    fix: setTo(classField, meant, 'unsafe', `use StorageClass ${meant}`),
  };
}
