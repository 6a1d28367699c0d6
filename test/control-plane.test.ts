import { expect, it } from 'vitest';
import { predict } from '../conformance/agreement.ts';
import { judgeRecorded } from '../conformance/examine.ts';
import { recordedCases } from '../conformance/recorded.ts';

it.each(recordedCases())('$name is $verdict.outcome', (recorded) => {
  const findings = predict(recorded.input);
  const said = findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`).join('\n');
  expect(judgeRecorded(recorded, findings), `${recorded.verdict.note}\nkvlint said: ${said}`).toBeUndefined();
});
