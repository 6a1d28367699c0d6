import type { TextFile } from '../core/origin.ts';
import { UsageError } from '../core/problem.ts';
import { causeOf, type FileSystem, READ_ONLY, type Writer } from '../host/host.ts';
import { overlay } from '../host/overlay.ts';
import { isLinkedOutside, LEADS_OUTSIDE } from '../source/confine.ts';
import { decode, encode } from '../source/decode.ts';
import { displayPath } from '../source/paths.ts';
import { groupBy } from '../util/collections.ts';
import { CannotFix } from './operation.ts';
import type { FileSplice } from './plan.ts';
import { spliced } from './splice.ts';

export interface FileChange {
  /** Absolute, with links resolved. */
  readonly path: string;
  readonly before: Buffer;
  readonly after: Buffer;
  readonly changesSecret: boolean;
}

/** The files as they would be with some fixes made. Nothing reaches the disk before `save`. */
export class Draft {
  /** Reads the changed files, and all others from the disk. */
  readonly fs: FileSystem;

  constructor(
    private readonly disk: FileSystem,
    private readonly changed: ReadonlyMap<string, FileChange> = new Map(),
  ) {
    // A fix adds no file, so the folders are as they were.
    this.fs = {
      ...overlay(disk, new Map([...changed.values()].map(({ path, after }) => [path, after]))),
      list: disk.list,
    };
  }

  get changes(): FileChange[] {
    return [...this.changed.values()].filter(({ before, after }) => !before.equals(after));
  }

  /** Throws a `CannotFix` unless the file can be written back with only its edits changed. Returns its key. */
  admit(file: TextFile): string {
    const status = this.disk.stat(file.path);
    if (status?.kind !== 'file') throw new CannotFix('it is not in a file that can be written');
    if (status.isReadOnly) throw new CannotFix(READ_ONLY);
    if (isLinkedOutside(this.disk, file.path)) throw new CannotFix(LEADS_OUTSIDE);
    const bytes = this.fs.read(file.path);
    const decoded = decode(bytes);
    if (decoded.text !== file.text) throw new CannotFix('the file on disk is not the text that was checked');
    if (!encode(decoded).equals(bytes)) throw new CannotFix('the file holds bytes that are not valid text');
    return this.#keyOf(file);
  }

  /** The same for all names of a file. */
  #keyOf({ path }: TextFile): string {
    return this.disk.stat(path)?.identity ?? this.disk.realPath(path);
  }

  with(splices: readonly FileSplice[]): Draft {
    const changed = new Map(this.changed);
    for (const [key, own] of groupBy(splices, ({ file }) => this.#keyOf(file))) {
      const path = this.disk.realPath(own[0]?.file.path ?? '');
      const bytes = this.fs.read(path);
      const { text, encoding } = decode(bytes);
      const after = encode({ text: spliced(text, own), encoding });
      const { before = bytes, changesSecret = false } = changed.get(key) ?? {};
      changed.set(key, { path, before, after, changesSecret: changesSecret || own.some(({ isSecret }) => isSecret) });
    }
    return new Draft(this.disk, changed);
  }

  /** Writes every changed file or, if one cannot be written, none. */
  save(writer: Writer): void {
    const { disk, changes } = this;
    const written: FileChange[] = [];
    for (const change of changes) {
      try {
        if (!disk.read(change.path).equals(change.before)) throw new Error('it changed while it was being checked');
        writer.write(change.path, change.after);
        written.push(change);
      } catch (error) {
        for (const { path, before } of written) writer.write(path, before);
        throw new UsageError(
          `cannot fix ${displayPath(disk.cwd, change.path)}: ${causeOf(error)}; no file was changed`,
        );
      }
    }
  }
}
