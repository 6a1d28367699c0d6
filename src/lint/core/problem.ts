import type { Diagnostic } from './diagnostic.ts';
import type { Span, TextFile } from './origin.ts';
import type { Place } from './position.ts';

/** A diagnostic from reading the input, where there is text to point at but no field yet. Its rule lives in rules/input. */
export interface InputProblem extends Pick<Diagnostic, 'message' | 'help' | 'symptom' | 'severity' | 'assumptions'> {
  readonly rule: string;
  readonly file: TextFile;
  readonly span: Span;
  /** A path that does not exist, but that something could put in place before the build. */
  readonly missingPath?: string | undefined;
  /** Nothing builds the file as it stands, so its faults are only advice. */
  readonly isNeverBuilt?: boolean | undefined;
  /** The object concerned, where it can be told. Otherwise the finding names the file. */
  readonly object?: { kind: string; name: string; namespace?: string | undefined } | undefined;
}

/** Something that could not be judged, for the closing summary. */
export interface Unchecked {
  readonly reason: string;
  /** The file concerned, so that a run over part of a repository lists only its own. */
  readonly path?: string | undefined;
  /** The one thing to do that would get it checked, such as "run kvlint pull". */
  readonly step?: string | undefined;
  /** The objects that the cluster gets were not seen, and may hold storage. Anything else is only a note. */
  readonly isStorage?: boolean | undefined;
}

/** The run cannot start or finish, through no fault in the manifests: exit code 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError';

  /** `place` is where a config file has the mistake. */
  constructor(
    message: string,
    readonly place?: Place,
  ) {
    super(message);
  }
}
