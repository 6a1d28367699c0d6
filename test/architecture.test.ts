import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'glob';
import { expect, test } from 'vitest';

const inLint = (names) => names.split(' ').map((name) => `src/lint/${name}`);

/** A file may import only from its own layer and from those before it. The longest path that fits decides. */
const LAYERS = [
  'package.json',
  'src/generated',
  ...inLint('util core catalog host source render layout platform model schema analysis config change engine'),
  'rules',
  'src/generated/rules.ts',
  ...inLint('coverage suppress report explain graph report/formats report/formatters.ts diagnose fix project.ts'),
  'src/index.ts',
  'src/lsp',
  'src/cli',
];

const files = globSync(['src/**/*.ts', 'rules/**/*.ts'], { posix: true });
const IMPORT = /^(?:import|export) (?:[^;=]*?from )?'([^']+)'|\b(?:import|require|getBuiltinModule)\('([^']+)'\)/gm;
const imports = files.flatMap((file) =>
  Array.from(readFileSync(file, 'utf8').matchAll(IMPORT), ([, written, called]) => {
    const name = written ?? called;
    return {
      file,
      target: name.startsWith('.') ? posix.join(posix.dirname(file), name) : name,
      isOwn: name.startsWith('.'),
    };
  }),
);
const layerOf = (path) =>
  LAYERS.indexOf(LAYERS.filter((layer) => `${path}/`.startsWith(`${layer}/`)).sort((a, b) => b.length - a.length)[0]);
const offenders = (isWrong) => imports.filter(isWrong).map(({ file, target }) => `${file} → ${target}`);

test('every file has a layer, and every layer a file', () => {
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(offenders(({ target, isOwn }) => isOwn && layerOf(target) < 0)).toEqual([]);
  expect(new Set(['package.json', ...files].map(layerOf)).size).toBe(LAYERS.length);
});

test('imports go one way, those of types too', () => {
  expect(offenders(({ file, target }) => layerOf(target) > layerOf(file))).toEqual([]);
});

test('the libraries that run with kvlint are its dependencies', () => {
  const libraries = imports.filter(({ target, isOwn }) => !isOwn && !target.startsWith('node:'));
  const names = new Set(libraries.map(({ target }) => /^(?:@[^/]+\/)?[^/]+/.exec(target)[0]));
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  // Only their types are imported.
  expect([...names].sort()).toEqual([...Object.keys(dependencies), 'ajv', 'kubernetes-types'].sort());
});

test('only the host touches files and programs, and nothing the network', () => {
  expect(offenders(({ target }) => /^node:(?:net|https?|http2|tls|dns|dgram|vm)\b/.test(target))).toEqual([]);
  expect(
    offenders(
      ({ file, target }) => /^(?:node:(?:fs|child_process)|glob)\b/.test(target) && !file.startsWith('src/lint/host/'),
    ),
  ).toEqual([]);
});

test('rules have one import of kvlint, and never import one another', () => {
  const allowed = /^(?:node:path$|kubernetes-types\/|rules\/common\/|src\/lint\/engine\/api\.ts$)/;
  expect(imports.filter(({ file, target }) => file.startsWith('rules/') && !allowed.test(target))).toEqual([]);
});

const rulesWith = (pattern) =>
  files.filter((file) => file.startsWith('rules/') && pattern.test(readFileSync(file, 'utf8')));

test('a rule states a severity as a constant, and its doubts as assumptions', () => {
  expect(rulesWith(/\bseverity: (?!'(?:error|warning|info)')|\bseverity,/)).toEqual([]);
});

test('a rule asks the model, and never reads a file or its path', () => {
  expect(rulesWith(/\bdocument\.(?:file|locate)\b/)).toEqual([]);
});
