import {
  claimNameOf,
  type Diagnostic,
  firstBy,
  isAppliedOnce,
  isDeclared,
  keepsLiveValue,
  keyOfOrigin,
  type RuleContext,
  type SettingEdit,
  type StorageOwner,
  valueText,
} from '../../../src/lint/engine/api.ts';
import { resolvedBefore } from './mounts.ts';

/** The harm that an edit does, or why that cannot be told. */
type Assessment = Omit<Diagnostic, 'at'> | { readonly reason: string; readonly step?: string | undefined };

const COPY = 'create a new volume beside the old one and copy the data';

/** The edits to the storage settings of releases, custom resources and other files that are not known to be harmless. */
export function assessedSettings(context: RuleContext) {
  return (context.change?.owners() ?? []).flatMap(({ old, now: owner, edits }) => {
    if (!old || !owner || isAppliedOnce(owner.resource)) return [];
    // One line may fill several settings, through a variable or a template.
    const lineOf = (edit: SettingEdit) =>
      edit.now.isSet ? `${edit.type} ${keyOfOrigin(edit.now.origin)} ${edit.old.value} ${edit.now.value}` : edit;
    const assessed = edits.flatMap((edit) => {
      const assessment = keepsLiveValue(edit.now) ? undefined : assess(edit, old, owner, context);
      const at = edit.now.isSet || !edit.old.isSet ? edit.now : edit.old;
      const before = at !== edit.old && edit.old.isSet ? edit.old : undefined;
      const transition = { from: valueText(edit.old), to: valueText(edit.now) };
      return assessment ? { edit, owner, assessment, at, before, transition } : [];
    });
    return firstBy(assessed, ({ edit }) => lineOf(edit));
  });
}

function assess(
  edit: SettingEdit,
  old: StorageOwner,
  owner: StorageOwner,
  context: RuleContext,
): Assessment | undefined {
  const { type } = edit;
  const { title, form, operator } = owner;
  const [from, to] = [valueText(edit.old), valueText(edit.now)];
  if (operator?.holdsNoData && (type !== 'claim' || !edit.old.isSet || !edit.now.isSet)) return undefined;
  const isRetyped = edit.now.key === 'type' && edit.old.isSet && type !== 'unclear';
  const key = isRetyped ? 'type' : type === 'growth' || type === 'class' || type === 'shrink' ? type : undefined;
  const support = key && operator?.storageEdits?.[key];
  if (form === 'template') {
    const isOfClaim = edit.siblings.some(({ aspect }) => aspect !== 'size') || edit.now.key === 'storage';
    return isOfClaim
      ? { reason: `${title} changes its storage, and what is made from it is not in these files` }
      : undefined;
  }
  const what = {
    shrink: `shrink from ${from} to ${to}`,
    growth: `grow from ${from} to ${to}`,
    class: `move from StorageClass ${from} to ${to}`,
    accessModes: `change its access mode from ${from} to ${to}`,
    type: `change its type from ${from} to ${to}`,
  };
  if (key && support === 'refused') {
    return {
      message: `the volume of ${title} will not ${what[key]}: its operator refuses or ignores that`,
      help: 'Restore the setting. To change it, create a second instance beside this one and move the data.',
    };
  }
  if (key && support === 'new-claims-only') {
    return {
      severity: 'warning',
      message: `the volumes that ${title} has will not ${what[key]}: its operator applies that only to new PVCs`,
      help: "Follow the operator's procedure to change or replace the PVCs that exist, and run kvlint accept.",
    };
  }
  switch (type) {
    case 'shrink':
    case 'class':
    case 'accessModes':
      return {
        message: `the update of ${title} will fail or have no effect: a PVC cannot ${what[type]}`,
        help: `Keep ${from}. To change it, ${COPY}.`,
      };
    case 'disabled':
      return {
        severity: 'warning',
        message: `${title} will start without its data, and its PVC may be deleted: this change ${edit.now.isSet ? 'switches its volume off' : 'removes the settings of its volume'}`,
        help: 'Restore the setting. If the data is meant to go, run kvlint accept.',
      };
    case 'unused':
      return {
        severity: 'warning',
        message: `changing ${from} to ${to} will have no effect: ${title} mounts an existing PVC`,
        help: 'Make the change on that PVC, if it is one that a PVC allows.',
      };
    case 'claim':
      return otherClaim(edit, old, owner, context);
    case 'growth':
      return growth(edit, owner, context, what.growth);
    case 'enabled':
      return { reason: `${title} gains a volume, which a StatefulSet that exists would refuse`, step: stepFor(owner) };
    case 'unclear':
      return {
        reason: `a storage setting of ${title} changes from ${from} to ${to}, and a default or a variable decides what that does`,
        step: stepFor(owner),
      };
  }
}

function stepFor({ form, resource }: StorageOwner): string | undefined {
  return form === 'release' && resource.release?.reading.obstacle === 'no-archive'
    ? 'run kvlint pull with this --base'
    : undefined;
}

function growth(
  { siblings }: SettingEdit,
  owner: StorageOwner,
  { cluster }: RuleContext,
  what: string,
): Assessment | undefined {
  const name = siblings.find(({ aspect }) => aspect === 'class')?.field.string();
  const storageClass = name ? cluster.findClass(name).value : undefined;
  if (owner.operator?.storageEdits?.growth !== 'applied') {
    const obstacle =
      storageClass?.allowsExpansion === false
        ? `but StorageClass ${name} does not allow expansion`
        : 'which fails on a claim template or a StorageClass without expansion';
    return { reason: `a volume of ${owner.title} is to ${what}, ${obstacle}`, step: stepFor(owner) };
  }
  if (storageClass?.allowsExpansion === false) {
    return {
      message: `the volume of ${owner.title} will not ${what}: StorageClass ${name} does not allow expansion`,
      help: `If the driver can resize volumes, set allowVolumeExpansion: true on the StorageClass first. Otherwise ${COPY}.`,
      related: [{ at: storageClass.field?.at('allowVolumeExpansion'), label: 'allowVolumeExpansion is not true' }],
    };
  }
  if (storageClass?.allowsExpansion) return undefined;
  return {
    reason: `a volume of ${owner.title} is to ${what}, and whether its StorageClass allows that is not known`,
    step: 'name the StorageClass, and state allowVolumeExpansion under existingClasses in .kvlint.yaml',
  };
}

function otherClaim(
  { old, now }: SettingEdit,
  was: StorageOwner,
  owner: StorageOwner,
  { cluster, change }: RuleContext,
): Assessment | undefined {
  const [from, to] = [old.string(), now.string()];
  const isMissing = cluster.podVolumes.some(
    (volume) => claimNameOf(volume) === to && resolvedBefore(volume, cluster, change),
  );
  if (isMissing) return undefined;
  const describe = (field: typeof old) => (field.isSet ? `PVC ${valueText(field)}` : 'a PVC of its own');
  const hadClaim = from && change?.before.findClaim(from, was.resource.namespace).state === 'found';
  if (hadClaim && to && !isDeclared(to, cluster) && cluster.findClaim(to, owner.resource.namespace).state !== 'found') {
    return {
      message: `${owner.title} will not find its volume: it named PVC ${from}, and nothing in these files creates PVC ${to}`,
      help: `Restore ${from}, or define the PVC. If it is created elsewhere, declare it under existingClaims in .kvlint.yaml.`,
    };
  }
  return {
    severity: 'warning',
    message: `${owner.title} will start without its data: it mounts ${describe(now)} in place of ${describe(old)}${old.isSet ? '' : ', which may be deleted'}`,
    assumptions: ['the data is not copied first'],
    help: 'Restore the setting, or copy the data first and run kvlint accept.',
  };
}
