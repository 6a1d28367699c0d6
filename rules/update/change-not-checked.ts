import {
  type Change,
  type Cluster,
  defineRule,
  fieldOf,
  holdsData,
  isAppliedAsIs,
  keyOfOrigin,
  lazy,
  notChecked,
  parentOf,
  type UnjudgedEdit,
  valueText,
} from '../../src/lint/engine/api.ts';
import { existingRemovals } from '../common/update/removals.ts';
import { assessedSettings } from '../common/update/setting-edits.ts';

export default defineRule({
  severity: 'error',
  summary: 'An edit to storage could not be judged',
  check(context) {
    const { cluster, change, report } = context;
    if (!change) return;
    const judged = assessedSettings(context);
    const settings = judged.flatMap(({ assessment, at, before, transition }): UnjudgedEdit | [] =>
      'reason' in assessment ? { ...assessment, at, before, transition } : [],
    );
    const scratch = unknownClasses(
      cluster,
      change,
      judged.map(({ at }) => keyOfOrigin(at.origin)),
    );
    for (const edit of [...change.unjudged(), ...openRemovals(change), ...settings, ...scratch]) {
      report({
        ...notChecked(edit.reason, edit.at, edit.step),
        ...(edit.isError && { severity: 'error' }),
        transition: edit.transition,
        related: [{ at: edit.before, label: 'before the change' }],
      });
    }
  },
});

/** Storage that the base showed, and that may now lie in something that cannot be read, or be kept by a variable. */
function openRemovals(change: Change): UnjudgedEdit[] {
  const sets = existingRemovals(change, 'apps', 'StatefulSet').filter(
    ({ resource }) => fieldOf(resource, 'spec', 'volumeClaimTemplates').isSet,
  );
  const owners = change
    .owners()
    .flatMap(({ old, now, hiddenBy }) =>
      old && !now && holdsData(old) ? { resource: old.at.resource, hiddenBy } : [],
    );
  const explained = new Set(change.unjudged().flatMap(({ release }) => release?.id ?? []));
  return [...existingRemovals(change, '', 'PersistentVolumeClaim'), ...sets, ...owners].flatMap(
    ({ resource, hiddenBy }) => {
      const { kind, name, release } = resource;
      const isExplained = change.breaksInput() || (release && explained.has(release.id));
      const { outcome } = change.fateOf(resource);
      if (hiddenBy ? isExplained : outcome !== 'unknown') return [];
      return {
        at: change.removalOf(resource),
        reason: `${kind} ${name} is no longer in these files, and ${hiddenBy ?? 'a variable decides whether it is kept'}`,
        step: release && !release.directory ? 'run kvlint pull with this --base' : undefined,
        transition: { from: `${kind} ${name}`, to: 'removed' },
        isError: hiddenBy !== undefined && outcome !== 'kept',
      };
    },
  );
}

/** A PVC that is made anew for each pod or run may move to any StorageClass that exists, which the files may not show. */
function unknownClasses(cluster: Cluster, change: Change, judged: readonly string[]): UnjudgedEdit[] {
  const inUse = lazy(() => new Set(change.before.claims.map(({ className }) => className)));
  return cluster.claims.flatMap(({ form, className, classField: at, storageClass: { state } }) => {
    const isUnseen = state !== 'found' && state !== 'absent';
    const old =
      at.value && isUnseen && (form === 'ephemeral' || !isAppliedAsIs(at.resource)) && change.previous(at.resource);
    if (!old || inUse().has(className) || judged.includes(keyOfOrigin(at.origin))) return [];
    const before = fieldOf(old.resource, ...at.path);
    if (before.value === at.value || !parentOf(before).isSet) return [];
    return {
      at,
      before: before.isSet ? before : undefined,
      reason: `new PVCs will ask for StorageClass ${valueText(at)}, which is not in these files`,
      step: 'list it under existingClasses in .kvlint.yaml',
      transition: { from: valueText(before), to: valueText(at) },
    };
  });
}
