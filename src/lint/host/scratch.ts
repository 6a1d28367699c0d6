import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Gives a program files on disk, wherever they came from, for as long as `use` runs. Keys are relative paths. */
export function withScratchFolder<T>(files: ReadonlyMap<string, Buffer | string>, use: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'kvlint-'));
  try {
    for (const [name, content] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
