import { type Analysis, type AnalysisRequest, analyse } from '../analysis/analyse.ts';
import type { AffectedReleases, Sides } from '../change/affected.ts';
import { type Base, faultsOfBase, type Subject, withChanges } from '../change/base.ts';
import type { Commit } from '../change/commit.ts';
import { EditedFiles } from '../change/edited-files.ts';
import { deletedAmong, everythingIn, refuseEmptyBase, requestForBase } from '../change/revision.ts';
import type { Configuration } from '../config/configuration.ts';
import { fileOf } from '../core/origin.ts';
import type { Target } from '../core/target.ts';
import { unreadStorage } from '../coverage/unread.ts';
import { alsoAmong } from '../engine/changed.ts';
import { placeOf } from '../engine/findings.ts';
import { type GradedDiagnostic, gradeProblems } from '../engine/grade.ts';
import type { Rule } from '../engine/rule.ts';
import { withBrokenBuilds } from '../layout/problems.ts';
import type { CheckResult } from '../report/run.ts';
import { refuseEmptyRun } from '../source/no-input.ts';
import { acceptedAmong } from '../suppress/accepted.ts';
import { Ignores } from '../suppress/ignores.ts';
import { lazy } from '../util/collections.ts';
import { checkClusters } from './clusters.ts';

/** What to analyse and under which settings, from the options and the config files. */
export interface Request extends AnalysisRequest {
  readonly rules: readonly Rule[];
  readonly configuration: Configuration;
  readonly base?: string | undefined;
  readonly commit?: Commit | undefined;
  readonly affected?: AffectedReleases | undefined;
  /** Finding nothing to check is no mistake of the user's. */
  readonly mayBeEmpty: boolean;
}

/** What a merge brings in is its fault only if neither parent had it. */
export function diagnose(request: Request, sides = sidesOf(request)): CheckResult {
  const own = diagnoseFromBase(request, sides);
  const merged = own.diagnostics.length > 0 ? (request.commit?.bases.slice(1) ?? []) : [];
  const others = merged
    .map((base) => ({ ...request, base }))
    .map((other) => diagnoseFromBase(other, sidesOf(other, sides[0])).diagnostics);
  return { ...own, diagnostics: others.reduce(alsoAmong, own.diagnostics) };
}

function diagnoseFromBase(request: Request, [analysis, before]: Sides): CheckResult {
  const { rules, configuration, commit, base } = request;
  const { workspace, targets } = analysis;
  const isDeleted = base === undefined ? undefined : deletedAmong(workspace, request.paths);
  const isAmongPaths = (path: string) =>
    workspace.isSelected(path) || (isDeleted?.(path) === true && !request.exclude?.(path));
  const isSelected = (path: string) => isAmongPaths(path) && (commit?.changes(path) ?? true);
  const isIgnored = (path: string, target?: Target) => !workspace.reportsAll && configuration.isIgnored(path, target);
  const ignores = new Ignores(rules.map(({ id }) => id));
  if (before && base) refuseEmptyBase(before.workspace, workspace, base);
  const files = before && new EditedFiles(before.workspace, workspace);
  const subjects = subjectsOf(analysis, before && files && { before, files, isSelected: isAmongPaths }, request);
  const checked = checkClusters(subjects, { ...request, isSelected, ignores, files });
  for (const entry of before ? faultsOfBase(analysis, before) : []) checked.coverage.add(entry);

  const severitiesAt = (path: string) => configuration.severitiesAt(path);
  const problems = gradeProblems(withBrokenBuilds(analysis.problems, before), rules, severitiesAt).filter(
    (problem) => !ignores.silences(problem) && !isIgnored(fileOf(problem.at)),
  );

  // A rule's silence proves nothing where it is off, where it needs a base, or in a file that was not understood.
  const unread = new Set([
    ...targets.flatMap(({ unchecked }) => unchecked.map(({ path }) => path)),
    ...problems.map(({ at }) => fileOf(at)),
  ]);
  const couldFire = (id: string, path: string) =>
    !unread.has(path) &&
    rules.some((rule) => rule.id === id && rule.stage !== 'update') &&
    targets.every((target) => configuration.severitiesAt(path, target)[id] !== 'off');
  const idle = gradeProblems(ignores.ineffective(workspace, couldFire), rules, severitiesAt);
  const concerns = ({ at }: GradedDiagnostic) =>
    !commit || commit.changes(fileOf(at)) || commit.breaks(placeOf(at.origin));
  const accepted = acceptedAmong(checked.diagnostics, workspace, before?.workspace);
  const diagnostics = [
    ...checked.diagnostics.filter((each) => !accepted.has(each)),
    ...[...problems, ...idle].filter(concerns),
  ];

  const unreadFiles = lazy(() => unreadStorage(workspace, analysis.paths, isSelected));
  const isEmpty = diagnostics.length === 0 && checked.coverage.isEmpty && unreadFiles().length === 0;
  if (isEmpty && !request.mayBeEmpty) refuseEmptyRun(workspace, request.paths);
  const isWhole = !commit && workspace.selection.includes(workspace.root);
  return { ...checked, diagnostics, accepted, analysis, before, configuration, base, isWhole, isSelected, unreadFiles };
}

/** The present files, and the base if there is one. */
export function sidesOf(request: Request, head = analyse(request)): Sides {
  const { base, affected } = request;
  const past =
    base === undefined ? undefined : { ...requestForBase(head.workspace, request, base), helm: request.helm };
  const sides = [head, past && analyse(past)] as const;
  const again = ({ workspace }: Analysis) => analyse(past && workspace !== head.workspace ? past : request, workspace);
  return affected?.settle(sides, again) ?? sides;
}

/** Each cluster, with what it was before the change. */
function subjectsOf(head: Analysis, base: Base | undefined, request: Request): Iterable<Subject> {
  const { workspace } = head;
  const allTargets = lazy(() => {
    const paths = everythingIn(workspace);
    const isPart = paths.includes(workspace.root) && !workspace.selection.includes(workspace.root);
    return (isPart ? analyse({ ...request, paths }) : head).targets;
  });
  return withChanges(head, base, allTargets);
}
