import type { Span, TextFile } from '../core/origin.ts';
import type { GradedDiagnostic } from '../engine/grade.ts';
import type { LintRun } from '../report/run.ts';
import type { Finding } from '../report/types.ts';
import { addTo, memoize } from '../util/collections.ts';
import type { Draft } from './draft.ts';
import { CannotFix } from './operation.ts';
import { type FileSplice, planEdits } from './plan.ts';
import { collide } from './splice.ts';

export interface Skipped {
  readonly finding: Finding;
  readonly reason: string;
}

export interface Candidate {
  readonly finding: Finding;
  readonly diagnostics: readonly GradedDiagnostic[];
  readonly splices: readonly FileSplice[];
}

/** The fixes that can be written, less those that touch the same text as an earlier one: these wait for the next round. */
export function candidatesFor(
  findings: readonly Finding[],
  run: LintRun,
  draft: Draft,
  skipped: Skipped[],
): Candidate[] {
  const admit = memoize((file: TextFile) => {
    if (run.configuration.isIgnored(file.path))
      throw new CannotFix('the config file ignores the file that holds the value');
    return draft.admit(file);
  });
  const taken = new Map<string, Span[]>();
  return findings.flatMap((finding) => {
    const diagnostics = run.diagnostics.get(finding) ?? [];
    try {
      const splices = planEdits(diagnostics.flatMap(({ fix }) => fix?.edits ?? []));
      const placed = splices.map((splice) => ({ path: admit(splice.file), splice }));
      if (placed.some(({ path, splice }) => taken.get(path)?.some((other) => collide(other, splice)))) return [];
      for (const { path, splice } of placed) addTo(taken, path, splice);
      return [{ finding, diagnostics, splices }];
    } catch (error) {
      if (!(error instanceof CannotFix)) throw error;
      skipped.push({ finding, reason: error.message });
      return [];
    }
  });
}
