import type { Finding } from '../src/lint/report/types.ts';
import { predict } from './agreement.ts';
import { examineScenario, judgeScenario, type Result } from './examine.ts';
import { inputOf } from './generate/scenario.ts';
import type { Manifest } from './objects.ts';
import { firstLook, type Run } from './observe.ts';
import { recordedText } from './recorded.ts';
import { shrink } from './shrink.ts';

/** A small scenario that shows the same disagreement, as a file for test/manifests/control-plane. */
export async function fixtureFor(scenario: readonly Manifest[], result: Result, run: Run): Promise<string> {
  const rulesOf = (findings: readonly Finding[]) =>
    findings
      .map(({ severity, rule }) => `${severity} ${rule}`)
      .sort()
      .join();
  const small = await shrink(scenario, async (candidate) => {
    const input = inputOf(candidate);
    const findings = predict(input);
    // Asking kvlint takes milliseconds and asking the cluster seconds.
    if (rulesOf(findings) !== rulesOf(result.findings)) return false;
    const observation = await firstLook(input, run);
    return (
      observation.stage === result.observation.stage && judgeScenario(observation, findings) === result.disagreement
    );
  });
  const confirmed = await examineScenario(inputOf(small), run);
  const [objects, { observation }] =
    confirmed.disagreement === result.disagreement ? [small, confirmed] : [scenario, result];
  return recordedText({ ...observation, generated: true }, inputOf(objects).manifests);
}
