import {
  defineRule,
  holdsData,
  holdsKey,
  type OwnerChange,
  type RuleContext,
  type StorageOwner,
  storageSettingsIn,
} from '../../src/lint/engine/api.ts';
import { DELETES_BY_DEFAULT, howToKeep } from '../common/update/removals.ts';

export default defineRule({
  severity: 'error',
  summary: 'A release or a custom resource that has storage is renamed, moved or removed',
  check(context) {
    const { change, report } = context;
    const owners = change?.owners() ?? [];
    for (const { old, now, hiddenBy } of owners) {
      if (!change || !old || now || hiddenBy || !holdsData(old)) continue;
      const successor = successorOf(old, owners);
      const fate = change.fateOf(old.resource);
      const removal = change.removalOf(old.at.resource);
      const policies = reclaimPoliciesOf(old, context);
      const onDeletion = claimsOnDeletion(old);
      const isLost =
        fate.outcome === 'deleted' && onDeletion !== 'kept' && policies.some((policy) => policy !== 'Retain');
      // A second instance beside one that stays is how data is moved.
      if (!isLost && (!successor || fate.outcome !== 'deleted')) continue;
      const cause = !successor
        ? 'this change removes it'
        : successor.title === old.title
          ? `it moves to namespace ${successor.resource.namespace}`
          : `${successor.title} takes its place`;
      report({
        at: successor?.at ?? removal,
        label: successor ? 'starts on new volumes' : 'removed by this change',
        ...(isLost
          ? { message: `deleting ${old.title} will destroy its data: ${cause}` }
          : {
              severity: 'warning',
              message: `the data of ${old.title} will be left behind: ${cause}, and starts on empty volumes`,
            }),
        assumptions: [
          fate.condition,
          isLost && !onDeletion && `its ${old.form === 'release' ? 'chart' : 'operator'} does not keep its PVCs`,
          isLost && onDeletion && policies.includes(undefined) && DELETES_BY_DEFAULT,
        ],
        transition: {
          from: addressOf(old),
          to: successor ? addressOf(successor) : 'removed',
          effect: successor ? 'replaced' : 'deleted',
        },
        help: successor
          ? 'Keep the old name and namespace. Or deploy the new one beside the old, move the data, and remove the old one in a later change.'
          : howToKeep(fate, old.form === 'release' ? 'the PVCs' : `the ${old.resource.kind}`),
        related: [
          { at: successor || removal.resource !== old.at.resource ? old.at : undefined, label: 'before the change' },
        ],
      });
    }
  },
});

const addressOf = ({ title, resource: { namespace } }: StorageOwner) =>
  namespace ? `${title} in ${namespace}` : title;

/** A new one of the same chart or kind, with the same name or in the same namespace. */
function successorOf({ resource }: StorageOwner, changes: readonly OwnerChange[]): StorageOwner | undefined {
  const typeOf = ({ kind, release, source }: typeof resource) => (source === 'written' && release?.chart) || kind;
  const alike = changes.flatMap(({ old, now }) =>
    !old && now && typeOf(now.resource) === typeOf(resource) ? now : [],
  );
  return (
    alike.find((other) => other.resource.name === resource.name) ??
    alike.find((other) => other.resource.namespace === resource.namespace)
  );
}

/** Undefined where the catalogue does not say. */
function claimsOnDeletion({ operator, root }: StorageOwner) {
  const exception = operator?.claimsOnDeletionUnless;
  const isReversed =
    exception && holdsKey(root.value, new RegExp(`^${exception.key}$`), (value) => String(value) === exception.value);
  const usual = operator?.claimsOnDeletion;
  return isReversed ? (usual === 'kept' ? 'deleted' : 'kept') : usual;
}

/** Of the classes that it names. Undefined for one that is not in these files. */
function reclaimPoliciesOf({ root }: StorageOwner, { change }: RuleContext): (string | undefined)[] {
  const names = storageSettingsIn(root).flatMap(({ aspect, field, disabledBy }) =>
    aspect === 'class' && !disabledBy ? String(field.value) : [],
  );
  const classes =
    names.length > 0
      ? names.map((name) => change?.before.findClass(name).value)
      : [change?.before.classes.findLast(({ isDefault }) => isDefault)];
  return classes.map((storageClass) => storageClass?.reclaimPolicy);
}
