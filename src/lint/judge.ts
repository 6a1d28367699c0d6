import { rules } from '../generated/rules.ts';
import { type Analysis, analyse } from './analyse.ts';
import { withChanges } from './change/base.ts';
import type { RatedProblem } from './engine/findings.ts';
import { guarded } from './engine/guard.ts';
import { rateProblems } from './engine/problems.ts';
import { type Survey, survey } from './engine/survey.ts';
import type { LintRequest } from './request.ts';
import { Ignores } from './suppress/ignores.ts';

export interface Judged extends Survey {
  readonly analysis: Analysis;
  readonly problems: readonly RatedProblem[];
}

/** All that is wrong with the selected files, less what comments, annotations and the config file silence. */
export function judge(request: LintRequest, base: string | undefined): Judged {
  const { configuration } = request;
  const analysis = analyse(request);
  const { workspace, notes, targets } = analysis;
  const ignores = new Ignores();
  const surveyed = survey(analysis, withChanges(analysis, request, base), {
    rules: rules.map(guarded),
    isIgnored: configuration.isIgnored,
    sift(verdicts, target) {
      ignores.enrol(target);
      return verdicts.filter((verdict) => !ignores.silencesVerdict(verdict));
    },
  });

  const { severities } = configuration.settings;
  const problems = rateProblems(notes.problems, rules, severities).filter(
    (problem) => !ignores.silencesProblem(problem) && !configuration.isIgnored(problem.file.path),
  );

  // A rule's silence proves nothing where it is off, where it needs a base, or in a file that was not understood.
  const unread = new Set([...notes.unchecked.map(({ path }) => path), ...problems.map(({ file }) => file.path)]);
  const couldFire = (id: string, path: string) =>
    !unread.has(path) &&
    rules.some((rule) => rule.id === id && rule.stage !== 'update') &&
    targets.every((target) => request.settingsFor(target).severities[id] !== 'off');
  const idle = rateProblems(ignores.ineffective(workspace, couldFire), rules, severities);
  return { ...surveyed, analysis, problems: [...problems, ...idle] };
}
