import { defineRule, descendants, type Field, PROJECTED_SOURCES, setTo } from '../../src/lint/engine/api.ts';
import { outside, type Refusals, reportRefusals } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A file mode or fsGroup is out of range, as when 644 is written for 0644',
  symptoms: [
    'Invalid value: *: must be a number between 0 and 0777 (octal), both inclusive',
    'securityContext.fsGroup: Invalid value: *: must be between 0 and 2147483647, inclusive',
  ],
  check({ cluster, report }) {
    for (const { pod, podField, volumes } of cluster.workloads) {
      reportRefusals(report, [
        pod.securityContext !== undefined && outside(podField.at('securityContext', 'fsGroup'), 0, 2 ** 31 - 1),
        volumes.map(({ type, field }) => PROJECTED_SOURCES.has(type) && modesIn(field.at(type)).map(modeRefusal)),
      ]);
    }
  },
});

function modesIn(source: Field): Field[] {
  return ['defaultMode', 'items.*.mode', 'sources.*.*.items.*.mode'].flatMap((path) => descendants(source, path));
}

function modeRefusal(mode: Field): Refusals {
  const refusal = outside(mode, 0, 0o777, 'must be a number between 0 and 0777 (octal), both inclusive');
  if (!refusal || !/^[0-7]{3}$/.test(String(mode.value))) return refusal;
  const meant = Number(`0o${mode.value}`);
  return {
    ...refusal,
    label: 'read as decimal',
    help: `Write 0${mode.value} with its leading zero, or in JSON the decimal ${meant}.`,
    fix: setTo(mode, meant, 'safe'),
  };
}
