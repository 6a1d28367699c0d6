import { type Diagnostic, isGenerated, operatorFor, unsafeFix, type Workload } from '../../src/lint/engine/api.ts';

export const ROLLOUT_STUCK = 'exceeded its progress deadline';

/** The repair for a rollout that waits for a new pod which waits for the old one. */
export function stopOldPodFirst({ rollout, field }: Workload): Pick<Diagnostic, 'at' | 'label' | 'help' | 'fix'> {
  const at = rollout.field;
  const label = at.isSet
    ? 'keeps the old pod until the new one is ready'
    : 'no strategy, so the old pod stays until the new one is ready';
  const operator = field.resource.owner && operatorFor(field.resource.owner);
  if (isGenerated(field.resource))
    return { at, label, help: operator?.rolloutHelp ?? 'Set the strategy to Recreate in the values.' };
  const [limits, to] = [at.at('rollingUpdate'), { maxSurge: 0, maxUnavailable: 1 }];
  const edits = limits.isSet
    ? Object.entries(to).map(([key, to]) => ({ set: limits.at(key), to }))
    : [{ set: limits, to }];
  return {
    at,
    label,
    help: [
      'Stop the old pod first. Unlike a switch to Recreate, this is also accepted under server-side apply:',
      `${at.key}:`,
      '  type: RollingUpdate',
      '  rollingUpdate: { maxSurge: 0, maxUnavailable: 1 }',
    ].join('\n'),
    fix: unsafeFix('stop the old pod before starting the new one', ...edits),
  };
}
