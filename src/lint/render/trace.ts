import type { Field } from '../core/field.ts';
import { fileOf, placeOf } from '../core/origin.ts';
import type { InputProblem, Unchecked } from '../core/problem.ts';
import type { Release } from '../core/release.ts';
import type { Contents } from '../core/target.ts';
import { uniqueBy } from '../util/collections.ts';

/** The step for what only another program can turn into objects. */
export const RENDER_FIRST = 'render it, and pipe the output to kvlint -';

/** What composing something read, and what it has to tell. Builds are shared, so traces link to each other. */
export class Trace {
  readonly problems: InputProblem[] = [];
  readonly unchecked: Unchecked[] = [];
  /** Files, and the folders of charts. */
  readonly paths: string[] = [];
  /** Files that a controller finds and passes over. */
  readonly leftOut: string[] = [];
  readonly releases: Release[] = [];
  readonly included: Trace[] = [];

  /** `owner` is the file that asks for the composition. */
  constructor(readonly owner?: string) {}

  problem(at: Pick<Field, 'origin'>, problem: Omit<InputProblem, 'file' | 'span'>): void {
    this.problems.push({ ...problem, ...placeOf(at.origin) });
  }

  skip(at: Field, reason: string, details?: Pick<Unchecked, 'step' | 'isStorage'>): void {
    this.unchecked.push({ reason, path: fileOf(at), ...details });
  }
}

/** The outcome of composing a folder, a kustomization or a deployment. */
export interface Rendering extends Contents {
  readonly trace: Trace;
}

/** The given traces and all that they include, each once. */
export function allTraces(roots: Iterable<Trace>): Set<Trace> {
  const traces = new Set(roots);
  for (const trace of traces) for (const included of trace.included) traces.add(included);
  return traces;
}

/** The last definition of each release, as for objects. */
export function releasesIn(roots: Iterable<Trace>): Release[] {
  const releases = [...allTraces(roots)].flatMap((trace) => trace.releases);
  return uniqueBy(releases, ({ id, namespace }) => `${namespace}/${id}`);
}

export function pathsIn(roots: Iterable<Trace>): Set<string> {
  const paths = new Set<string>();
  for (const trace of allTraces(roots)) for (const path of trace.paths) paths.add(path);
  return paths;
}
