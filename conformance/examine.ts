import type { Finding } from '../src/lint/report/types.ts';
import { compare, type Disagreement, isAboutIntent, predict } from './agreement.ts';
import { firstLook, type Observation, type Run, secondLook } from './observe.ts';
import type { Recorded } from './recorded.ts';
import type { Input } from './variants.ts';

export interface Result {
  readonly observation: Observation;
  readonly findings: readonly Finding[];
  readonly disagreement: Disagreement | undefined;
  /** The first look was surprising, and the observation is that of a second. */
  readonly wasRepeated: boolean;
}

/** A warning about intent neither spoils a healthy scenario nor counts as having seen a failure coming. */
export function judgeScenario(observation: Observation, findings: readonly Finding[]): Disagreement | undefined {
  return compare(
    observation,
    findings.filter((finding) => !isAboutIntent(finding)),
    () => false,
  );
}

export function judgeRecorded({ verdict }: Recorded, findings: readonly Finding[]): Disagreement | undefined {
  return verdict.generated
    ? judgeScenario(verdict, findings)
    : compare(verdict, findings, () => verdict.warningOk === true);
}

export async function examineScenario(input: Input, run: Run): Promise<Result> {
  const findings = predict(input);
  const first = await firstLook(input, run);
  const wasRepeated = judgeScenario(first, findings) !== undefined;
  const observation = wasRepeated ? await secondLook(input, run) : first;
  return { observation, findings, wasRepeated, disagreement: judgeScenario(observation, findings) };
}

export async function replay(recorded: Recorded, run: Run): Promise<Result & { readonly isAsRecorded: boolean }> {
  const { input, verdict } = recorded;
  const matches = ({ outcome, stage }: Observation) => outcome === verdict.outcome && stage === verdict.stage;
  const first = await firstLook(input, run);
  const wasRepeated = !matches(first);
  const observation = wasRepeated ? await secondLook(input, run) : first;
  const findings = predict(input);
  // A refusal names no objects, so the recorded ones say where a finding belongs.
  const seen = {
    ...verdict,
    ...observation,
    objects: verdict.objects.length > 0 ? verdict.objects : observation.objects,
  };
  const disagreement = judgeRecorded({ ...recorded, verdict: seen }, findings);
  return { observation, findings, wasRepeated, disagreement, isAsRecorded: matches(observation) };
}
