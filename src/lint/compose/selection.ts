import { groupBy } from '../data/collections.ts';
import type { InputProblem, Unchecked } from '../data/problem.ts';
import type { Notes, Target } from '../data/target.ts';
import { isInside } from '../source/discover.ts';
import type { Workspace } from '../source/workspace.ts';
import { foldersAbove } from './files.ts';
import type { Root } from './roots.ts';
import type { Group } from './targets/group.ts';
import { allTraces, pathsIn, type Trace } from './trace.ts';
import { fileOf } from './values.ts';

const tracesOf = ({ units }: Group): Trace[] => units.flatMap(({ renderings }) => renderings.map(({ trace }) => trace));

/** Narrows a run to the files that the user named. */
export class Selection {
  readonly #isEverything: boolean;
  /** The folders that hold something selected. A chart is one such. */
  readonly #holders: ReadonlySet<string>;

  constructor(private readonly workspace: Workspace) {
    const { selection, root } = workspace;
    this.#isEverything = selection.some((path) => isInside(root, path));
    this.#holders = new Set(selection.flatMap((path) => foldersAbove(path, root)));
  }

  touches(root: Root): boolean {
    return this.#isEverything || root.files().some(({ path }) => this.workspace.isSelected(path));
  }

  involves(group: Group, target: Target): boolean {
    const { workspace } = this;
    const isSelected = (path: string) => workspace.isSelected(path) || this.#holders.has(path);
    for (const trace of allTraces(tracesOf(group))) {
      if (trace.paths.some(isSelected) || (trace.owner && isSelected(trace.owner))) return true;
    }
    return group.scopes.length > 0 && target.resources.some((resource) => workspace.isSelected(fileOf(resource)));
  }

  /** Files that are named together may rely on each other, wherever they lie. */
  introduceNamedFiles(groups: readonly Group[]): void {
    const named = new Set(this.workspace.selection);
    if (named.size < 2) return;
    const lenders = groups.filter(
      ({ units }) => units.some(({ path }) => named.has(path)) || named.has(units[0]?.directory ?? ''),
    );
    const scope = { lenders, doubtful: [], isOneCluster: false };
    for (const group of lenders.length > 1 ? lenders : []) group.scopes.push(scope);
  }

  /** Passes on what went wrong in files that are selected, or that a selected file composes. */
  report(involved: readonly (readonly [Group, Target])[], notes: Notes): void {
    const { workspace } = this;
    const problems = new Map<string, InputProblem>();
    const unchecked = new Map<string, Unchecked>();
    const byDormancy = groupBy(involved, ([, { dormant = false }]) => dormant);
    for (const isDormant of [true, false]) {
      const traces = allTraces((byDormancy.get(isDormant) ?? []).flatMap(([group]) => tracesOf(group)));
      const composed = allTraces([...traces].filter(({ owner }) => owner && workspace.isSelected(owner)));
      for (const trace of traces) {
        for (const problem of trace.problems) {
          if (!composed.has(trace) && !workspace.isSelected(problem.file.path)) continue;
          const key = `${problem.file.path}\n${problem.span.start}\n${problem.message}`;
          problems.set(key, isDormant ? { ...problem, severity: 'info' } : problem);
        }
        for (const note of trace.unchecked) unchecked.set(`${note.path}\n${note.reason}`, note);
      }
    }
    for (const problem of problems.values()) notes.problems.push(problem);
    for (const note of unchecked.values()) notes.unchecked.push(note);
    for (const [group] of byDormancy.get(true) ?? []) {
      const path = [...pathsIn(tracesOf(group))].find((each) => workspace.isSelected(each));
      notes.unchecked.push({ reason: 'nothing deploys these files, so only --verbose shows their faults', path });
    }
  }
}
