import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Ajv, type SchemaObject } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { globSync } from 'glob';
import type { Modules } from './generate.ts';

const DECLARATION = "import type { ValidateFunction } from 'ajv';\nexport const validate: ValidateFunction;\n";

/** Compiles each schemas/<name>.schema.json ahead of time: doing so at run time would cost over 200 ms. */
export async function validatorModules(): Promise<Modules> {
  const modules = kubernetesModules();
  for (const path of globSync('schemas/*.schema.json', { posix: true })) {
    const ajv = new Ajv({
      allErrors: true,
      allowUnionTypes: true,
      verbose: true,
      code: { source: true, esm: true },
    });
    // Under its relative path too, which is how an editor resolves a reference to it.
    for (const catalog of globSync('catalog/*.schema.json', { cwd: 'schemas', posix: true })) {
      ajv.addSchema(readJson(`schemas/${catalog}`), catalog);
    }
    const name = basename(path, '.schema.json');
    modules[`validators/${name}.js`] = standalone.default(ajv, ajv.compile(readJson(path)));
    modules[`validators/${name}.d.ts`] = DECLARATION;
  }
  return modules;
}

/** Without messages, which the rules write, and with each definition compiled once, to keep the bundle small. */
function kubernetesModules(): Modules {
  const schema = readJson('schemas/kubernetes/kinds.json');
  const ajv = new Ajv({
    allErrors: true,
    allowUnionTypes: true,
    messages: false,
    inlineRefs: false,
    code: { source: true, esm: true },
  });
  return {
    'validators/kubernetes.js': standalone.default(ajv, ajv.compile(schema)),
    'validators/kubernetes.d.ts': DECLARATION,
    'kubernetes-schema.ts': [
      `export const schemaVersion: string = '${schema.title.replace('Kubernetes ', '')}';`,
      `export const schemaText: string = ${JSON.stringify(JSON.stringify(schema))};\n`,
    ].join('\n'),
  };
}

function readJson(path: string): SchemaObject {
  return JSON.parse(readFileSync(path, 'utf8'));
}
