import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { globSync } from 'glob';
import type { EntryKind, Host } from './host.ts';

const MAX_OUTPUT_BYTES = 512 * 2 ** 20;

export function diskHost(cwd: string = process.cwd()): Host {
  return {
    cwd,
    stat(path) {
      try {
        const status = fs.statSync(path, { throwIfNoEntry: false });
        if (!status) return undefined;
        return { kind: status.isFile() ? 'file' : status.isDirectory() ? 'directory' : 'other', size: status.size };
      } catch (error) {
        // Something is there, such as a link loop, unless a parent turns out to be a file.
        return (error as NodeJS.ErrnoException).code === 'ENOTDIR' ? undefined : { kind: 'other', size: 0 };
      }
    },
    list: (directory) =>
      fs.readdirSync(directory, { withFileTypes: true }).map((entry) => ({ name: entry.name, kind: kindOf(entry) })),
    read: (path) => fs.readFileSync(path),
    realPath: (path) => fs.realpathSync.native(path),
    glob: (pattern) => globSync(pattern, { cwd, absolute: true, ignore: '**/node_modules/**' }),
    write: writeAtomically,
    run(program, args, { cwd, timeoutMs, input, env }) {
      const { error, status, stdout, stderr } = spawnSync(program, args, {
        cwd,
        input: input ?? '',
        env: { ...process.env, ...env },
        timeout: timeoutMs,
        killSignal: 'SIGKILL',
        maxBuffer: MAX_OUTPUT_BYTES,
      });
      const code = (error as NodeJS.ErrnoException | undefined)?.code;
      if (code === 'ENOENT' || code === 'EACCES') return { outcome: 'not-installed' };
      if (code === 'ETIMEDOUT') return { outcome: 'timed-out' };
      return { outcome: 'exited', code: status ?? 1, stdout, stderr: stderr?.toString() || (error?.message ?? '') };
    },
  };
}

function kindOf(entry: fs.Dirent): EntryKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'directory';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

function writeAtomically(path: string, content: Buffer | string): void {
  const before = fs.statSync(path, { throwIfNoEntry: false });
  if (before && !before.isFile()) {
    // A device or pipe, such as /dev/stdout, must be written to and not replaced.
    fs.writeFileSync(path, content);
    return;
  }
  const target = before ? fs.realpathSync.native(path) : path;
  const temporary = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  try {
    fs.writeFileSync(temporary, content, { flag: 'wx', flush: true });
    if (before) fs.chmodSync(temporary, before.mode);
    fs.renameSync(temporary, target);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}
