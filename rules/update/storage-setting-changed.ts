import { defineRule } from '../../src/lint/engine/api.ts';
import { assessedSettings } from '../common/update/setting-edits.ts';

export default defineRule({
  severity: 'error',
  summary:
    "A size, StorageClass, access mode or PVC changes in a chart's values or a custom resource, or persistence is switched off",
  symptoms: [
    "can't shrink existing storage from * to *",
    'The desired * storage configuration * contains changes which are not allowed',
  ],
  check(context) {
    for (const { edit, owner, assessment, at, before, transition } of assessedSettings(context)) {
      if ('reason' in assessment) continue;
      const isReplaced = edit.type === 'claim' || edit.type === 'disabled';
      context.report({
        ...assessment,
        at,
        label: at === edit.old ? 'removed by this change' : before ? `was ${transition.from}` : 'added by this change',
        assumptions: [
          ...(assessment.assumptions ?? []),
          owner.form === 'file' && 'something deploys this file',
          !edit.setting.isCertain && 'this is the size of a PVC',
        ],
        transition: { ...transition, effect: isReplaced ? 'replaced' : undefined },
        related: [{ at: before, label: 'before the change' }, ...(assessment.related ?? [])],
      });
    }
  },
});
