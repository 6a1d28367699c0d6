import type { LintOptions } from '../config/options.ts';
import type { FileSystem } from '../host/host.ts';
import type { CheckResult, LintRun } from '../report/run.ts';

/** As much of a project as trying out fixes takes. */
export interface Checker {
  readonly fs: FileSystem;
  over(fs: FileSystem): Checker;
  check(options: LintOptions): LintRun;
  diagnoseAround(paths: readonly string[], options: LintOptions): CheckResult;
}
