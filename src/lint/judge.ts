import { rules } from '../generated/rules.ts';
import { type Analysis, analyse } from './analyse.ts';
import { withChanges } from './change/base.ts';
import { withHiddenCredentials } from './engine/credentials.ts';
import type { RatedProblem } from './engine/findings.ts';
import { rateProblems } from './engine/problems.ts';
import { withoutSiblings } from './engine/siblings.ts';
import { withoutMadeUpNames } from './engine/stand-ins.ts';
import { type Survey, survey } from './engine/survey.ts';
import type { LintRequest } from './request.ts';
import { Ignores } from './suppress/ignores.ts';

export interface Judged extends Survey {
  readonly analysis: Analysis;
  readonly problems: readonly RatedProblem[];
  isSelected(path: string): boolean;
}

/** All that is wrong with the selected files, less what comments, annotations and the config file silence. */
export function judge(request: LintRequest): Judged {
  const { configuration, commit, base } = request;
  const analysis = analyse(request);
  const { workspace, notes, targets } = analysis;
  const isSelected = (path: string) => workspace.isSelected(path) && (commit?.changes(path) ?? true);
  const ignores = new Ignores();
  const surveyed = survey(withChanges(analysis, request, base), notes, {
    rules,
    isSelected,
    isIgnored: configuration.isIgnored,
    isCommit: commit !== undefined,
    sift(verdicts, target) {
      ignores.enrol(target);
      return withoutSiblings(verdicts)
        .filter((verdict) => !ignores.silencesVerdict(verdict))
        .map(withoutMadeUpNames)
        .map(withHiddenCredentials);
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
  const concerns = (problem: RatedProblem) => !commit || commit.changes(problem.file.path) || commit.breaks(problem);
  return { ...surveyed, analysis, isSelected, problems: [...problems, ...idle].filter(concerns) };
}
