import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAllDocuments, stringify } from 'yaml';
import { rules } from '../src/generated/rules.ts';
import { fixturesIn } from './support/fixtures.ts';
import { run } from './support/run.ts';
import { seeded } from './support/seeded.ts';

const fixtures = rules.filter(({ stage }) => stage !== 'input').flatMap(({ id }) => fixturesIn(`rules/${id}`));

function slotsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsIn(value[key])]);
}

/** The fixture with one value somewhere in its YAML replaced, or undefined if it has none that qualifies. */
function mutated({ files }, pick, replacement, qualifies = () => true) {
  const parsed = Object.entries(files).flatMap(([name, text]) => {
    const documents = /\.ya?ml$/.test(name) ? parseAllDocuments(text, { version: '1.1', logLevel: 'silent' }) : [];
    return documents.some(({ errors }) => errors.length > 0)
      ? []
      : [{ name, values: documents.map((document) => document.toJS()) }];
  });
  const slots = parsed
    .flatMap((file) => file.values.flatMap(slotsIn).map((slot) => ({ file, slot })))
    .filter(({ slot }) => qualifies(...slot));
  if (slots.length === 0) return undefined;
  const { file, slot } = slots[pick % slots.length];
  slot[0][slot[1]] = replacement;
  return { ...files, [file.name]: file.values.map((value) => stringify(value, { version: '1.1' })).join('---\n') };
}

const ODD_VALUES = [
  null,
  0,
  -1,
  1.5,
  1e21,
  true,
  '',
  ' ',
  'constructor',
  '../..',
  '(',
  '${X}',
  [],
  [null],
  [[]],
  ['x'],
  {},
  { toString: 1 },
];

test('no value in any place makes a run fail or print nonsense', async () => {
  const mutations = fc
    .tuple(fc.nat(fixtures.length - 1), fc.nat(9999), fc.constantFrom(...ODD_VALUES))
    .map(([index, pick, value]) => ({
      files: mutated(fixtures[index], pick, value),
      args: fixtures[index].args,
    }));
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(mutations)), async ({ files, args }) => {
      fc.pre(files !== undefined);
      const { stdout, stderr } = await run([...args, '--verbose'], { files });
      expect(stderr).not.toMatch(/internal error/);
      expect(stdout).not.toMatch(/\bundefined\b|\[object |\bNaN\b/);
    }),
    seeded(600),
  );
});

test('a variable in place of any one value but a name never turns a sound input into an error', async () => {
  // Changing one side of a pair of revisions would be a change of its own.
  const sound = fixtures.filter(
    ({ expected, args }) => expected.length === 0 && !args.some((arg) => /^--(?:base|cluster)/.test(arg)),
  );
  const isScalar = (parent, key) =>
    typeof parent[key] !== 'object' && !['kind', 'apiVersion', 'name', 'app', 'image', 'chart'].includes(key);
  const mutations = fc.tuple(fc.nat(sound.length - 1), fc.nat(9999)).map(([index, pick]) => ({
    files: mutated(sound[index], pick, '${VALUE}', isScalar),
    args: sound[index].args,
  }));
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.noBias(mutations)), async ({ files, args }) => {
      fc.pre(files !== undefined && !Object.keys(files).some((name) => /kustomization|kvlint/.test(name)));
      const { stdout } = await run([...args, '--format', 'json'], { files });
      const errors = stdout ? JSON.parse(stdout).findings.filter(({ severity }) => severity === 'error') : [];
      expect(errors.map(({ rule, message }) => `${rule}: ${message}`)).toEqual([]);
    }),
    seeded(600),
  );
});
