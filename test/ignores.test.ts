import { expect, test } from 'vitest';
import { report } from './support/run.ts';
import { app, badVolume, claim, kustomization, LOCAL_RULE, namespace, overlaid } from './support/samples.ts';

const COMMENT = `# kvlint-ignore ${LOCAL_RULE}: a webhook adds it`;
const annotated = (text) => badVolume(`disk, annotations: { kvlint-ignore: ${JSON.stringify(text)} }`);
const item = (name) => `  - ${badVolume(name).trimEnd().replaceAll('\n', '\n    ')}\n`;

async function found(files, args?) {
  const { findings } = await report(typeof files === 'string' ? { 'a.yaml': files } : files, args);
  return findings.filter(({ severity }) => severity !== 'info');
}
const names = async (files, args?) =>
  (await found(files, args)).map(({ rule, object }) => (rule === LOCAL_RULE ? object.name : rule));

test.each([
  ['above the object', `${COMMENT}\n${badVolume()}`],
  ['above its separator', `${COMMENT}\n---\n${badVolume()}`],
  ['after its separator', `${namespace}--- ${COMMENT}\n${badVolume()}`],
  ['at the end of a line', `${badVolume().trimEnd()} ${COMMENT}`],
  ['with CRLF', `${COMMENT}\n${badVolume()}`.replaceAll('\n', '\r\n')],
  ['as an annotation', annotated(`${LOCAL_RULE}: a webhook adds it\n`)],
])('an ignore works %s', async (_, text) => {
  expect(await names(text)).toEqual([]);
});

test('an ignore holds for one object', async () => {
  expect(await names([badVolume('a'), `${COMMENT}\n${badVolume('b')}`, badVolume('c')].join('---\n'))).toEqual([
    'a',
    'c',
  ]);
  expect(await names(`apiVersion: v1\nkind: List\nitems:\n${item('a')}  ${COMMENT}\n${item('b')}${item('c')}`)).toEqual(
    ['a', 'c'],
  );
});

test('an ignore on another object of the chain is unused', async () => {
  const files = { ...app(3), 'claim.yaml': `# kvlint-ignore rwo-multiple-replicas: one node\n${claim()}` };
  expect(await names(files)).toEqual(['rwo-multiple-replicas', 'ineffective-ignore']);
});

test('text in a string is no comment', async () => {
  expect(await names(badVolume(`disk, annotations: { note: "see ${COMMENT}" }`))).toEqual(['disk']);
  expect(
    await names(`apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata:\n  a: |\n    ${COMMENT}\n`),
  ).toEqual([]);
});

test('a broken document can be ignored', async () => {
  expect(await names(`# kvlint-ignore yaml-syntax: filled in later\n${namespace}a: [\n`)).toEqual([]);
});

test.each([
  ['# kvlint-ignore', 'it names no rule'],
  [`# kvlint-ignore ${LOCAL_RULE}`, 'it gives no reason'],
  [`# kvlint-ignore ${LOCAL_RULE}:  `, 'it gives no reason'],
  [`# kvlint-ignore ${LOCAL_RULE} a webhook adds it`, 'it gives no reason'],
  [`# kvlint-ignore: ${LOCAL_RULE}`, 'the rule id comes before the colon'],
  [`# kvlint-ignore ${LOCAL_RULE}s: why`, `did you mean ${LOCAL_RULE}?`],
])('%j silences nothing and is reported', async (comment, cause) => {
  expect(await found(`${comment}\n${badVolume()}`)).toMatchObject([
    { rule: 'ineffective-ignore', location: { line: 1 }, message: expect.stringContaining(cause) },
    { rule: LOCAL_RULE },
  ]);
});

test('of several rules, the unused one is named', async () => {
  for (const text of [
    `# kvlint-ignore ${LOCAL_RULE}, yaml-syntax: why\n${badVolume()}`,
    annotated(`${LOCAL_RULE}: a\nyaml-syntax: b`),
  ]) {
    expect(await found(text)).toMatchObject([{ message: expect.stringMatching(/no finding of yaml-syntax$/) }]);
  }
});

test('an ignore is not unused while its rule is off, or in a file that is not selected', async () => {
  const files = { '.git/HEAD': '', 'a.yaml': `${COMMENT}\n${namespace}`, 'b.yaml': claim() };
  expect(await names(files)).toEqual(['ineffective-ignore']);
  expect(await names(files, ['b.yaml'])).toEqual([]);
  expect(await names({ ...files, '.kvlint.yaml': `rules: { ${LOCAL_RULE}: off }` })).toEqual([]);
});

test('an ignore in a base holds for every overlay, and one in a patch for its own', async () => {
  const comment = '# kvlint-ignore rwo-multiple-replicas: one node\n';
  expect(await names(overlaid({ ...app(3), 'app.yaml': comment + app(3)['app.yaml'] }))).toEqual([]);
  const patch = `${comment}apiVersion: apps/v1\nkind: Deployment\nmetadata: { name: notes }\nspec: { replicas: 2 }\n`;
  const files = {
    ...overlaid(app(3)),
    'overlays/prod/kustomization.yaml': kustomization({ resources: ['../../base'], patches: [{ path: 'patch.yaml' }] }),
    'overlays/prod/patch.yaml': patch,
  };
  expect((await found(files)).map(({ targets }) => targets)).toEqual([['overlays/dev']]);
});
