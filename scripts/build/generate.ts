import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'glob';
import { ruleModules } from './rules.ts';

/** File name under src/generated, and its content. */
export type Modules = Record<string, string>;

const STAMP = 'schemas.sha256';

export async function generate(): Promise<void> {
  write(ruleModules());
  // Compiling the schemas is most of a build, and they seldom change.
  const hash = createHash('sha256');
  for (const path of globSync(['schemas/**', 'scripts/build/*', 'package-lock.json'], { nodir: true }).sort()) {
    hash.update(path).update(readFileSync(path));
  }
  const digest = hash.digest('hex');
  if (existsSync(pathOf(STAMP)) && readFileSync(pathOf(STAMP), 'utf8') === digest) return;
  write(await (await import('./catalogs.ts')).catalogModules());
  write(await (await import('./validators.ts')).validatorModules());
  write({ [STAMP]: digest });
}

function pathOf(name: string): string {
  return join('src/generated', name);
}

function write(modules: Modules): void {
  for (const [name, content] of Object.entries(modules)) {
    mkdirSync(dirname(pathOf(name)), { recursive: true });
    writeFileSync(pathOf(name), content);
  }
}
