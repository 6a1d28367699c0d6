import { basename, dirname } from 'node:path';
import { showsStorage } from '../catalog/formats.ts';
import type { InputProblem } from '../core/problem.ts';
import { KUSTOMIZATION_NAMES } from '../render/kustomize/kustomization.ts';
import { involvesStorage } from '../render/needs.ts';
import { NO_SCRIPT } from '../render/references.ts';
import { allTraces, type Trace } from '../render/trace.ts';
import { isInside } from '../source/paths.ts';
import type { Workspace } from '../source/workspace.ts';
import { lazy } from '../util/collections.ts';
import type { Unit } from './roots.ts';
import { isSuppliedByScript } from './scripts.ts';
import type { Selection } from './selection.ts';
import { type Group, tracesOf } from './targets/group.ts';

/** A kustomization with more missing paths than this was moved or abandoned, which is one fault. */
const MOST_MISSING = 3;

const BUILD_RULES = ['invalid-kustomization', 'patch-does-not-apply', 'duplicate-resource', 'object-without-type'];
const BUILT_BY_HAND: readonly Unit['nature'][] = ['kustomization', 'overlay', 'component'];
const IS_IN_USE = 'this build, which holds no storage, is in use';

/** What went wrong in files that are selected, or that a selected file composes. */
export function problemsIn(
  groups: readonly Group[],
  selection: Selection,
  builtFromGit: ReadonlySet<string>,
  workspace: Workspace,
): InputProblem[] {
  const among = (own: readonly Group[]) => {
    const traces = [...allTraces(own.flatMap(tracesOf))];
    const composed = allTraces(traces.filter(({ owner }) => owner && workspace.isSelected(owner)));
    const weighty = lazy(() => weightyTraces(own, workspace));
    return traces.flatMap((trace) =>
      withoutRepeats(trace.problems)
        .filter(({ file }) => workspace.reportsAll || composed.has(trace) || workspace.isSelected(file.path))
        .map((each) => (BUILD_RULES.includes(each.rule) && !weighty().has(trace) ? assuming(each, IS_IN_USE) : each)),
    );
  };
  const dormant = among(groups.filter((group) => !selection.isLive(group)));
  const live = among(groups.filter((group) => selection.isLive(group)));
  // A fault that a deployed target meets too is that target's.
  const problems = [
    ...dormant.map((problem) => ({ ...problem, isNeverBuilt: true, missingPath: undefined })),
    ...live.map((problem) => withScripts(problem, builtFromGit, workspace)),
  ];
  return [
    ...new Map(problems.map((each) => [`${each.file.path}\n${each.span.start}\n${each.message}`, each])).values(),
  ];
}

function assuming(problem: InputProblem, assumption: string): InputProblem {
  return { ...problem, assumptions: [...(problem.assumptions ?? []), assumption] };
}

/** All but those of kustomizations that no controller builds and that hold no storage. */
function weightyTraces(groups: readonly Group[], workspace: Workspace): Set<Trace> {
  const withStorage = workspace.files.filter(({ text }) => showsStorage(text)).map(({ path }) => path);
  const mayHoldStorage = ({ directory, renderings }: Unit) => {
    const traces = [...allTraces(renderings.map(({ trace }) => trace))];
    // The fault may be what keeps the storage out of the build, so the folders count too.
    const folders = [directory, ...traces.flatMap(({ owner }) => (owner ? dirname(owner) : []))];
    return (
      renderings.some(({ resources }) => resources.some(involvesStorage)) ||
      traces.some(({ releases, unchecked }) => releases.length > 0 || unchecked.some(({ isStorage }) => isStorage)) ||
      withStorage.some((path) => folders.some((folder) => isInside(path, folder)))
    );
  };
  return allTraces(
    groups
      .flatMap(({ units }) => units)
      .filter((unit) => !BUILT_BY_HAND.includes(unit.nature) || mayHoldStorage(unit))
      .flatMap(({ renderings }) => renderings.map(({ trace }) => trace)),
  );
}

/** No script runs where a controller builds from git, or follows a path of its own. */
function withScripts(problem: InputProblem, builtFromGit: ReadonlySet<string>, workspace: Workspace): InputProblem {
  const { missingPath, file } = problem;
  if (!missingPath || builtFromGit.has(file.path) || !KUSTOMIZATION_NAMES.includes(basename(file.path))) return problem;
  return { ...assuming(problem, NO_SCRIPT), isNeverBuilt: isSuppliedByScript(missingPath, file.path, workspace) };
}

/** No script is to be trusted with a path that the change took away, or added to a file that lacked none. */
export function withBrokenBuilds(
  problems: readonly InputProblem[],
  base: { workspace: Workspace; problems: readonly InputProblem[] } | undefined,
): InputProblem[] {
  const lacking = new Set(base?.problems.filter(({ missingPath }) => missingPath).map(({ file }) => file.path));
  const wasInBase = (path: string) => base?.workspace.fs.stat(path) !== undefined;
  return problems.map((problem) => {
    const { missingPath, file, isNeverBuilt } = problem;
    const didBuild = !isNeverBuilt && wasInBase(file.path) && !lacking.has(file.path);
    return missingPath && (didBuild || wasInBase(missingPath))
      ? { ...problem, isNeverBuilt: false, assumptions: [] }
      : problem;
  });
}

function withoutRepeats(problems: readonly InputProblem[]): readonly InputProblem[] {
  const [first, ...others] = problems.filter(({ rule }) => rule === 'missing-path');
  if (!first || others.length < MOST_MISSING) return problems;
  const message = `${first.message}, and ${others.length} more paths in this file are missing`;
  return [{ ...first, message }, ...problems.filter(({ rule }) => rule !== 'missing-path')];
}
