import { relative } from 'node:path';
import { UsageError } from '../core/problem.ts';

export type EntryKind = 'file' | 'directory' | 'link' | 'other';

export interface Entry {
  readonly name: string;
  readonly kind: EntryKind;
}

export interface FileStatus {
  readonly kind: Exclude<EntryKind, 'link'>;
  readonly size: number;
  /** Equal for all names of one file, hard links included. Left out where a file has only one name. */
  readonly identity?: string | undefined;
  readonly isReadOnly?: boolean;
}

export interface RunOptions {
  readonly cwd: string;
  readonly timeoutMs: number;
  readonly input?: string;
  /** Given to the program as a file, whose path is added as the last argument. */
  readonly attachment?: Buffer;
  /** Added to the environment. */
  readonly env?: Readonly<Record<string, string>>;
}

export type RunResult =
  | { readonly outcome: 'exited'; readonly code: number; readonly stdout: Buffer; readonly stderr: string }
  | { readonly outcome: 'not-installed' | 'timed-out' };

/** Read-only, so that the same code reads a work tree, a git revision, memory or unsaved text. Paths are absolute. */
export interface FileSystem {
  readonly cwd: string;
  /** Follows links. Undefined when nothing is there. */
  stat(path: string): FileStatus | undefined;
  list(directory: string): Entry[];
  /** Throws for anything but a regular file, and may throw for one larger than `mostBytes`. */
  read(path: string, mostBytes?: number): Buffer;
  /** Differs whenever the file's content does. Undefined when only reading the file can tell. */
  revision(path: string): string | undefined;
  /** The path with every link resolved. */
  realPath(path: string): string;
  /** Absolute paths that match a pattern relative to `cwd`. */
  glob(pattern: string): string[];
}

export interface Task {
  readonly program: string;
  readonly args: readonly string[];
  readonly options: RunOptions;
  done(result: RunResult): void;
}

/** Files that outlive a run, by their paths in `folder`. Only `write` ever throws. */
export interface Cache {
  readonly folder: string;
  list(folder: string): string[];
  read(path: string): Buffer | undefined;
  write(path: string, content: Buffer): void;
  /** Removes the files of a folder that are at least this old. */
  prune(folder: string, ageMs: number): void;
}

/** Starts git and helm. */
export interface Runner {
  run(program: string, args: readonly string[], options: RunOptions): RunResult;
  /** Several at a time. */
  runAll(tasks: Iterable<Task>): void;
  /** For what helm fetches and renders. */
  readonly cache?: Cache | undefined;
}

export interface Writer {
  /** Replaces or creates a file. Its mode, owner and links stay, and a read-only one is refused. */
  write(path: string, content: Buffer | string): void;
}

/** All that a command may do. Linting gets only a `FileSystem` and a `Runner`. */
export type Host = FileSystem & Runner & Writer;

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a loop of links',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EPERM: 'permission denied',
  EROFS: 'the filesystem is read-only',
};

export const READ_ONLY = 'the file is read-only';

export const tooLarge = (mostBytes: number): string => `it is larger than ${mostBytes / 2 ** 20} MiB`;

/** Why a host call failed, in words. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}

/** Writes a report or one of kvlint's own files. A failure is the user's to mend. */
export function save(writer: Writer, cwd: string, path: string, text: string, what?: string): void {
  try {
    writer.write(path, text);
  } catch (error) {
    throw new UsageError(`cannot write ${what ? `the ${what} ` : ''}${relative(cwd, path)}: ${causeOf(error)}`);
  }
}

export function missing(path: string): never {
  throw Object.assign(new Error(`no such file or folder: ${path}`), { code: 'ENOENT' });
}
