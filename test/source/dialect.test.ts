import { describe, expect, test } from 'vitest';
import { SourceFile } from '../../src/lint/source/file.ts';
import { manifestsIn } from '../../src/lint/source/manifests.ts';

const HEAD = 'apiVersion: v1\nkind: Pod\nmetadata: { name: app }\n';
const read = (text, name = 'app.yaml') => manifestsIn(SourceFile.of(`/repo/${name}`, text));
const specOf = (text) => read(HEAD + text).resources[0]?.value.spec;

describe('values, as kubectl 1.34 reads them', () => {
  test.each([
    ['y', true],
    ['no', false],
    ['On', true],
    ['"no"', 'no'],
    ['!!str no', 'no'],
    ['~', null],
    ['0644', 420],
    ['0o644', 420],
    ['644', 644],
    ['0x1F', 31],
    ['1_000', 1000],
    ['1e3', 1000],
    ['089', 89],
    ['12:30', '12:30'],
    ['2024-01-01', '2024-01-01'],
    ['1.2.3', '1.2.3'],
    ['10Gi', '10Gi'],
  ])('%s', (text, value) => {
    expect(specOf(`spec: ${text}`)).toEqual(value);
  });

  test('the last of two keys wins, and the loss is noted', () => {
    const [document] = SourceFile.of('/repo/app.yaml', 'a: { b: 1, b: 2 }').documents;
    expect(document.value).toEqual({ a: { b: 2 } });
    expect(document.duplicates).toEqual([{ path: ['a', 'b'], lost: 1 }]);
  });

  test('a merge overrides the keys before it and yields to those after it', () => {
    expect(specOf('x: &x { a: 1, b: 1 }\nspec: { a: 0, <<: *x, b: 2 }')).toEqual({ a: 1, b: 2 });
  });

  test('the first of several merged mappings wins', () => {
    expect(specOf('spec: { <<: [{ a: 1 }, { a: 2, b: 2 }] }')).toEqual({ a: 1, b: 2 });
  });

  test.each(['spec:\n  __proto__: { a: 1 }', 'spec: { <<: { __proto__: { a: 1 } } }'])(
    '__proto__ is plain data in %j',
    (text) => {
      expect(Object.entries(specOf(text))).toEqual([['__proto__', { a: 1 }]]);
    },
  );

  test.each([
    ['spec:\n  a: [\n  1, # one\n2\n]', { a: [1, 2] }],
    ['spec:\n  a: "one\ntwo"', { a: 'one two' }],
    ['spec:\n  a: "one"# note', { a: 'one' }],
    ['spec:\n  text: |\n    b: "open\n  a: [\n1]', { text: 'b: "open\n', a: [1] }],
  ])('accepts %j, which YAML 1.2 refuses', (text, value) => {
    expect(specOf(text)).toEqual(value);
  });

  test('an anchor may be used hundreds of times', () => {
    expect(specOf(`x: &x { a: 1 }\nspec:\n${'  - <<: *x\n'.repeat(500)}`)).toHaveLength(500);
  });
});

describe('documents', () => {
  const names = (text) => read(text).resources.map(({ kind, name }) => `${kind}/${name}`);
  const json = (name) => JSON.stringify({ apiVersion: 'v1', kind: 'Pod', metadata: { name } }, null, 2);

  test('a broken one hides no other', () => {
    const { resources, problems } = read(`${HEAD}spec: [\n---\n${HEAD}`);
    expect([resources.length, problems.map(({ rule }) => rule)]).toEqual([1, ['yaml-syntax']]);
  });

  test('JSON objects may follow one another', () => {
    expect(names(`${json('a')}\n${json('b')}\n`)).toEqual(['Pod/a', 'Pod/b']);
  });

  test('the items of a typed list take its type', () => {
    expect(names('apiVersion: v1\nkind: PodList\nitems: [{ metadata: { name: a } }]')).toEqual(['Pod/a']);
  });

  test('a field is found inside a large List', () => {
    const items = Array.from(
      { length: 2000 },
      (_, index) => `- apiVersion: v1\n  kind: Pod\n  metadata:\n    name: pod-${index}\n`,
    );
    const text = `apiVersion: v1\nitems:\n${items.join('')}kind: List\n`;
    const { origin } = read(text).resources[1999];
    const { start, end } = origin.document.locate([...origin.path, 'metadata', 'name']);
    expect(text.slice(start, end)).toBe('pod-1999');
  });

  test.each([
    ['Go', `${HEAD}{{- if .Values.x }}\nspec: {}\n{{- end }}`],
    ['Go value', `${HEAD}spec:\n  a: {{ .Values.a }}`],
    ['Jinja', `${HEAD}{% if x %}\nspec: {}\n{% endif %}`],
    ['ytt', `${HEAD}spec: #@ data.values.spec`],
    ['fill-in', `${HEAD}spec:\n  image: {username}/app`],
    ['envsubst', `${HEAD}spec: { a: \${A} }`],
  ])('a %s template is unread, and no fault', (_, text) => {
    expect(read(text)).toMatchObject({ resources: [], problems: [], unread: [{ why: 'template', kind: 'Pod' }] });
  });

  test('braces inside a string do not excuse a syntax error', () => {
    expect(read(`${HEAD}note: "see {{ $labels.pod }}"\nspec:\n  a: 1\n b: 2`).problems).toHaveLength(1);
  });

  test.each(['a: [', 'services:\n  web: !reference [a]\n  web: 2', 'kind: pipeline\nsteps: ['])(
    'foreign YAML %j passes quietly',
    (text) => {
      expect(read(text)).toEqual({ resources: [], unread: [], problems: [] });
    },
  );

  test.each([
    [`${HEAD}spec:\n\ta: 1`, 'indented with tabs'],
    [`${HEAD}<<<<<<< HEAD\nspec: 1\n=======\nspec: 2\n>>>>>>> main`, 'merge-conflict markers'],
    [`${HEAD}spec: &a [*a]`, 'contains itself'],
    [`${HEAD}spec: *gone`, 'has no anchor'],
    [`${HEAD}spec: ${'['.repeat(10_000)}${']'.repeat(10_000)}`, 'nested more than 200 levels'],
    ['{ "apiVersion": "v1", "kind": "Pod", "spec": [ }', 'cannot read this Pod'],
    [HEAD.replaceAll('\n', '\r'), 'carriage return'],
    [Buffer.from([0x89, 0x50, 0, 1]), 'binary data'],
  ])('names the cause of fault %#', (text, cause) => {
    expect(read(text).problems.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
  });
});
