import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { catalogModules } from './catalogs.ts';
import { ruleModules } from './rules.ts';
import { validatorModules } from './validators.ts';

/** File name under src/generated, and its content. */
export type Modules = Record<string, string>;

export async function generate(): Promise<void> {
  const modules = { ...ruleModules(), ...(await catalogModules()), ...(await validatorModules()) };
  for (const [name, content] of Object.entries(modules)) {
    const path = join('src/generated', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
