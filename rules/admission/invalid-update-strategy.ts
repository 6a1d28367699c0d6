import { defineRule, type Field, type Workload } from '../../src/lint/engine/api.ts';
import {
  forbidden,
  invalid,
  outside,
  type Refusal,
  type Refusals,
  reportRefusals,
} from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: "A workload's update strategy contradicts itself, or a count in it is out of range",
  symptoms: [
    "spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy `type` is 'Recreate'",
    'rollingUpdate.maxUnavailable: Invalid value: *: may not be 0 when `maxSurge` is 0',
    'rollingUpdate.maxUnavailable: Required value: cannot be 0 when maxSurge is 0',
    'rollingUpdate.maxSurge: Invalid value: *: may not be set when maxUnavailable is non-zero',
    'rollingUpdate.*: Invalid value: *: a valid percent string must be a numeric string *',
    'rollingUpdate.*: Invalid value: *: must not be greater than 100%',
    "spec.updateStrategy.rollingUpdate: Invalid value: *: only allowed for updateStrategy 'RollingUpdate'",
  ],
  check({ cluster, report }) {
    for (const workload of cluster.workloads) {
      reportRefusals(report, [negative(workload.field.at('spec', 'replicas')), strategyRefusals(workload)]);
    }
  },
});

function negative(count: Field): Refusal | false {
  return outside(count, 0, 2 ** 31 - 1, 'must be greater than or equal to 0');
}

function strategyRefusals({ kind, rollout: { field } }: Workload): Refusals {
  const [type, rolling] = [field.at('type'), field.at('rollingUpdate')];
  if (!rolling.isSet || type.isUnknown) return false;
  if (!type.value || type.value === 'RollingUpdate') {
    return kind === 'StatefulSet' ? negative(rolling.at('partition')) : limitRefusals(rolling, kind === 'DaemonSet');
  }
  // A DaemonSet's OnDelete ignores the rolling limits.
  if (kind === 'DaemonSet') return false;
  const cause = `rollingUpdate cannot be set with the ${type.value} strategy`;
  const help = 'Remove rollingUpdate. In a patch, set it to null.';
  return kind === 'Deployment'
    ? forbidden(rolling, "may not be specified when strategy `type` is 'Recreate'", cause, help)
    : { ...invalid(rolling, "only allowed for updateStrategy 'RollingUpdate'", help), cause };
}

function limitRefusals(rolling: Field, isDaemonSet: boolean): Refusals {
  const [surge, unavailable] = [rolling.at('maxSurge'), rolling.at('maxUnavailable')];
  const malformed = [limitRefusal(surge, isDaemonSet), limitRefusal(unavailable, true)];
  if (malformed.some(Boolean) || surge.isUnknown || unavailable.isUnknown) return malformed;
  const isZero = ({ value }: Field) => Number.parseInt(String(value), 10) === 0;
  const surges = surge.isSet ? !isZero(surge) : !isDaemonSet;
  if (!surges && isZero(unavailable)) {
    const reason = 'may not be 0 when `maxSurge` is 0';
    return {
      ...invalid(unavailable, reason, 'Set maxUnavailable: 1, or allow a surge.'),
      ...(isDaemonSet && { error: 'Required value: cannot be 0 when maxSurge is 0' }),
      cause: 'with maxSurge and maxUnavailable at 0, no pod can be replaced',
    };
  }
  if (!isDaemonSet || !surges || isZero(unavailable)) return false;
  const help = 'Set maxUnavailable: 0 beside it (the default is 1), or remove maxSurge.';
  return invalid(surge, 'may not be set when maxUnavailable is non-zero', help);
}

function limitRefusal(limit: Field, isCapped: boolean): Refusal | false {
  const text = limit.string();
  if (text === undefined) return negative(limit);
  if (!/^\d+%$/.test(text)) {
    const reason = "a valid percent string must be a numeric string followed by an ending '%'";
    return invalid(limit, reason, 'Write a whole number without quotes, or a percentage such as 25%.');
  }
  return (
    isCapped && Number.parseInt(text, 10) > 100 && invalid(limit, 'must not be greater than 100%', 'Use at most 100%.')
  );
}
