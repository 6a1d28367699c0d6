import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { globSync } from 'glob';
import type { Modules } from './generate.ts';

/** Compiles each schemas/<name>.schema.json ahead of time: doing so at run time would cost over 200 ms. */
export async function validatorModules(): Promise<Modules> {
  const modules: Modules = {};
  for (const path of globSync('schemas/*.schema.json', { posix: true })) {
    const ajv = new Ajv({
      allErrors: true,
      allowUnionTypes: true,
      verbose: true,
      code: { source: true, esm: true },
      schemas: globSync('schemas/catalog/*.schema.json').map(readJson),
    });
    const name = basename(path, '.schema.json');
    modules[`validators/${name}.js`] = standalone.default(ajv, ajv.compile(readJson(path)));
    modules[`validators/${name}.d.ts`] =
      "import type { ValidateFunction } from 'ajv';\nexport const validate: ValidateFunction;\n";
  }
  return modules;
}

function readJson(path: string): object {
  return JSON.parse(readFileSync(path, 'utf8'));
}
