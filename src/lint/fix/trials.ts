import type { LintOptions } from '../config/options.ts';
import type { GradedDiagnostic } from '../engine/grade.ts';
import type { LintRun } from '../report/run.ts';
import type { Finding } from '../report/types.ts';
import { isInside } from '../source/paths.ts';
import { addTo, memoize, unique } from '../util/collections.ts';
import { type Candidate, candidatesFor, type Skipped } from './candidates.ts';
import type { Checker } from './checker.ts';
import { Draft } from './draft.ts';
import { reachOf } from './reach.ts';
import { type Harm, State, tracesOf, wasOnlyHidden } from './review.ts';

/** Some fixes that have been made and found good. */
interface Progress {
  readonly draft: Draft;
  readonly fixed: readonly Finding[];
}

export interface Round extends Progress {
  readonly skipped: readonly Skipped[];
}

interface Trial extends Progress {
  readonly harms: readonly Harm[];
}

/** How many faults in a row one fix may uncover, such as a misspelt key, then its type, then its value. */
const LONGEST_CHAIN = 3;

export const hasFix = ({ fix }: Finding, mayBeUnsafe: boolean): boolean =>
  fix !== undefined && (mayBeUnsafe || fix.safety === 'safe');

/** Finds out which fixes do no harm, by linting the files as they would leave them. */
export class Trials {
  /** The files as they are. */
  readonly start: Draft;
  /** Every file that a trial has edited, and the states, which cover the targets that read those. */
  readonly #edited = new Set<string>();
  #states = new WeakMap<Draft, State>();

  constructor(
    private readonly project: Checker,
    private readonly options: LintOptions,
    private readonly firstRun?: LintRun,
  ) {
    this.start = new Draft(project.fs);
  }

  readonly runOn = memoize(
    (draft: Draft): LintRun =>
      (draft === this.start && this.firstRun) || this.project.over(draft.fs).check(this.options),
  );

  #noteFilesOf(candidates: readonly Candidate[]): void {
    const { size } = this.#edited;
    for (const { splices } of candidates) for (const { file } of splices) this.#edited.add(file.path);
    if (this.#edited.size > size) this.#states = new WeakMap();
  }

  #stateOf(draft: Draft): State {
    const { result, configuration } = this.runOn(draft);
    const known = this.#states.get(draft);
    if (known) return known;
    const { workspace } = this.runOn(this.start);
    const reach = reachOf([...this.#edited], this.project.fs, workspace);
    const isWhole =
      result.isWhole &&
      reach.every((path) => isInside(path, workspace.root)) &&
      !configuration.scopes.some((scope) => scope.layersFor(undefined)[0]?.ignores);
    const around = () => this.project.over(draft.fs).diagnoseAround(reach, this.options);
    const state = new State(result, isWhole ? result : around());
    this.#states.set(draft, state);
    return state;
  }

  /**
   * Tries all candidates in one run. Each harm is laid on the fixes that touch what it concerns: one alone is refused,
   * and of several half are put off. So the number of runs does not grow with the number of unrelated harms.
   */
  tryAll(findings: readonly Finding[], start: Draft, mayBeUnsafe: boolean): Round {
    const skipped: Skipped[] = [];
    const candidates = candidatesFor(findings, this.runOn(start), start, skipped);
    let progress: Progress = { draft: start, fixed: [] };
    let [kept, group, waiting]: [Candidate[], Candidate[], Candidate[]] = [[], [...candidates], []];
    const refused = new Map<Candidate, Harm>();
    const cleared = new Set<Candidate>();
    while (group.length + waiting.length > 0) {
      if (group.length === 0) [group, waiting] = [waiting, []];
      const trial = this.#try([...kept, ...group], start, mayBeUnsafe);
      if (trial.harms.length === 0) {
        [progress, kept, group] = [trial, [...kept, ...group], []];
        continue;
      }
      // A harm that outlives its suspect had another cause.
      const keys = new Set(trial.harms.map(({ key }) => key));
      for (const [candidate, { key }] of refused) {
        if (!key || !keys.has(key) || cleared.has(candidate)) continue;
        refused.delete(candidate);
        cleared.add(candidate);
        waiting.push(candidate);
      }
      const putOff = blame(trial.harms, group, refused);
      waiting.push(...group.filter((candidate) => putOff.has(candidate) && !refused.has(candidate)));
      group = group.filter((candidate) => !putOff.has(candidate) && !refused.has(candidate));
    }
    for (const [{ finding, splices }, { reason, diagnostic }] of refused) {
      // The new finding might quote the value that the fix would have moved into a storage field.
      const isSecret = diagnostic && splices.some((splice) => splice.isSecret);
      skipped.push({ finding, reason: isSecret ? `it would bring a new finding [${diagnostic.rule.id}]` : reason });
    }
    // Those that overlap a refused fix need not wait for the next round, and there will be none.
    const tried = new Set([...candidates, ...skipped].map(({ finding }) => finding));
    const rest = progress.fixed.length > 0 ? [] : findings.filter((each) => !tried.has(each));
    const more = rest.length > 0 ? this.tryAll(rest, start, mayBeUnsafe) : { ...progress, skipped: [] };
    return { draft: more.draft, fixed: more.fixed, skipped: [...skipped, ...more.skipped] };
  }

  /** A fix may let a volume reach its next fault. If that has a fix too, the two are judged as one. */
  #try(candidates: readonly Candidate[], start: Draft, mayBeUnsafe: boolean): Trial {
    const first = candidates.flatMap(({ diagnostics }) => diagnostics);
    const isAllSpelling = first.every(({ fix, rule }) => fix?.safety === 'safe' && rule.stage === 'admission');
    const made: Candidate[] = [];
    let [draft, next] = [start, candidates];
    for (let step = 0; ; step++) {
      made.push(...next);
      draft = draft.with(next.flatMap(({ splices }) => splices));
      this.#noteFilesOf(next);
      const [before, after] = [this.#stateOf(start), this.#stateOf(draft)];
      const later = made.slice(candidates.length).flatMap(({ diagnostics }) => diagnostics);
      const harms = [
        ...first.filter((diagnostic) => after.keeps(diagnostic, before)).map(remaining),
        ...after.harmsSince(before, first, later).filter((harm) => !wasOnlyHidden(harm, isAllSpelling)),
      ];
      next = step < LONGEST_CHAIN ? this.#followers(harms, draft, mayBeUnsafe) : [];
      if (next.length === 0) return { draft, harms, fixed: made.map(({ finding }) => finding) };
    }
  }

  #followers(harms: readonly Harm[], draft: Draft, mayBeUnsafe: boolean): Candidate[] {
    const uncovered = new Set(harms.map(({ diagnostic }) => diagnostic));
    const run = this.runOn(draft);
    const findings = run.report.findings.filter(
      (finding) =>
        hasFix(finding, mayBeUnsafe) && run.diagnostics.get(finding)?.some((diagnostic) => uncovered.has(diagnostic)),
    );
    return candidatesFor(findings, run, draft, []);
  }
}

function remaining(diagnostic: GradedDiagnostic): Harm {
  return { key: '', reason: 'the finding would remain', clues: [() => [diagnostic]] };
}

/** Refuses each fix that is a harm's only suspect, and returns half of the suspects of the other harms. */
function blame(harms: readonly Harm[], group: readonly Candidate[], refused: Map<Candidate, Harm>): Set<Candidate> {
  const byTrace = new Map<unknown, Candidate[]>();
  for (const candidate of group) {
    const traces = candidate.diagnostics.flatMap((diagnostic) => [diagnostic, ...tracesOf(diagnostic)]);
    for (const trace of unique(traces)) addTo(byTrace, trace, candidate);
  }
  const suspectsOf = ({ clues }: Harm): readonly Candidate[] => {
    for (const clue of clues) {
      const found = unique(unique(clue()).flatMap((trace) => byTrace.get(trace) ?? []));
      if (found.length > 0) return found;
    }
    return group;
  };
  const cases = harms.map((harm) => ({ harm, suspects: suspectsOf(harm) }));
  for (const { harm, suspects } of cases) {
    if (suspects.length === 1 && suspects[0] && !refused.has(suspects[0])) refused.set(suspects[0], harm);
  }
  const [putOff, stays] = [new Set<Candidate>(), new Set<Candidate>()];
  for (const { suspects } of cases) {
    // One that is already out may be the cause.
    if (suspects.some((each) => refused.has(each) || putOff.has(each))) continue;
    const half = suspects.length >> 1;
    for (const each of suspects.slice(0, half)) stays.add(each);
    for (const each of suspects.slice(half)) if (!stays.has(each)) putOff.add(each);
  }
  return putOff;
}
