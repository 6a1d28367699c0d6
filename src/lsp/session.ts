import { Neighbourhoods } from '../lint/analysis/neighbourhood.ts';
import type { LintOptions } from '../lint/config/options.ts';
import { formatReference } from '../lint/engine/identity.ts';
import { fixableAmong } from '../lint/fix/fix.ts';
import { overlay } from '../lint/host/overlay.ts';
import type { Project } from '../lint/project.ts';
import type { LintRun } from '../lint/report/run.ts';
import type { Finding } from '../lint/report/types.ts';
import { SourceFile } from '../lint/source/file.ts';
import { NoInputError } from '../lint/source/no-input.ts';
import { memoize } from '../lint/util/collections.ts';

/** A finding, with the run that knows its places and its fix. */
export interface Result {
  readonly finding: Finding;
  readonly run: LintRun;
}

// Below this, checking the whole repository is quick enough for every keystroke.
const LARGE_REPOSITORY_FILES = 50;
const MOST_EDITED_FILES = 8;

/** One repository as the editor shows it: the disk, under the text of the open files. */
export class Session {
  readonly #open = new Map<string, Buffer>();
  /** The files whose text differs from what the whole repository was last checked with. */
  readonly #edited = new Set<string>();
  #whole: LintRun | undefined;
  #neighbourhoods: Neighbourhoods | undefined;
  #isDiskChanged = true;
  #settled: readonly Result[] = [];
  #unsettled: readonly Result[] = [];

  constructor(
    private readonly onDisk: Project,
    private readonly options: LintOptions = {},
  ) {}

  get project(): Project {
    return this.onDisk.over(overlay(this.onDisk.fs, new Map(this.#open)));
  }

  /** The last check of the whole repository. Undefined while it holds nothing to check. */
  get whole(): LintRun | undefined {
    return this.#whole;
  }

  get results(): readonly Result[] {
    return this.isSettled ? this.#settled : this.#unsettled;
  }

  /** The results are those of a check of the whole repository as it is now. */
  get isSettled(): boolean {
    return !this.#isDiskChanged && this.#edited.size === 0;
  }

  edit(path: string, text: string): void {
    this.#open.set(path, Buffer.from(text));
    if (this.#whole?.workspace.file(path).text === text) this.#edited.delete(path);
    else this.#edited.add(path);
  }

  isEdited(path: string): boolean {
    return this.#edited.has(path);
  }

  close(path: string): void {
    this.#open.delete(path);
    this.noteDiskChange();
  }

  noteDiskChange(): void {
    this.#isDiskChanged = true;
  }

  /** Brings the results up to date for the edited files and their neighbours, if that saves time, or else for all. */
  refresh(): void {
    const results = this.isSettled ? undefined : this.#nearEdits();
    if (results) this.#unsettled = results;
    else this.settle();
  }

  settle(): void {
    if (this.isSettled) return;
    this.#neighbourhoods = undefined;
    try {
      this.#whole = this.project.check({ ...this.options, keepsGroups: true });
      const { workspace, analysis, configuration } = this.#whole;
      if (workspace.files.length >= LARGE_REPOSITORY_FILES)
        this.#neighbourhoods = new Neighbourhoods(analysis, configuration.layout);
    } catch (error) {
      if (!(error instanceof NoInputError)) throw error;
      this.#whole = undefined;
    }
    this.#settled = this.#unsettled = this.#whole ? resultsOf(this.#whole) : [];
    this.#edited.clear();
    this.#isDiskChanged = false;
  }

  /** Whether `--fix` or `--fix-unsafe` would make the fix of a settled result. It takes further runs to tell. */
  readonly isFixable = memoize(
    ({ finding, run }: Result) => fixableAmong([finding], run, this.project, this.options).length > 0,
  );

  /**
   * Checks the neighbourhood before and after the edits, and applies the difference to the results for the whole. What
   * is reported only because the rest of the repository is left out, is reported both times and so cancels out.
   */
  #nearEdits(): Result[] | undefined {
    const whole = this.#whole;
    if (!whole || this.#isDiskChanged || this.#edited.size > MOST_EDITED_FILES) return undefined;
    const files = [...this.#edited].map((path) => SourceFile.of(path, this.#open.get(path) ?? ''));
    const settled = this.#settled;
    const known = settled.filter((result) => this.isEdited(pathOf(result)));
    const near = this.#neighbourhoods?.around(
      files,
      known.flatMap(({ finding }) => whole.diagnostics.get(finding)?.[0] ?? []),
    );
    if (!near) return undefined;

    const [before = [], after = []] = [near.before, near.after].map((part) =>
      resultsOf(this.onDisk.checkPart(whole, part)),
    );
    const [wasNear, wasReported] = [new Set(before.map(keyOf)), new Set(settled.map(keyOf))];
    const spurious = new Set(before.filter((result) => !wasReported.has(keyOf(result))).map(subjectOf));
    const results = [
      ...settled.filter((result) => !wasNear.has(keyOf(result))),
      ...after.filter((result) => wasReported.has(keyOf(result)) || !spurious.has(subjectOf(result))),
    ];
    const isOfOldText = (result: Result) =>
      files.some(({ path, text }) => path === pathOf(result) && text !== placeOf(result)?.file.text);
    return results.some(isOfOldText) ? undefined : results;
  }
}

function resultsOf(run: LintRun): Result[] {
  return [...run.diagnostics.keys()].map((finding) => ({ finding, run }));
}

export const placeOf = ({ finding, run }: Result) => run.places.get(finding.location);

export const pathOf = (result: Result) => placeOf(result)?.file.path ?? result.finding.location.file;

const subjectOf = ({ finding: { rule, object } }: Result) => `${rule}\0${formatReference(object)}`;

/** Without the line, which an edit moves. */
function keyOf(result: Result): string {
  const { severity, location, field, message } = result.finding;
  return [subjectOf(result), severity, location.file, field, message].join('\0');
}
