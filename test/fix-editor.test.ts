import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Document, isCollection, visit } from 'yaml';
import { valueAt } from '../src/lint/core/json.ts';
import { editDocument } from '../src/lint/fix/editor.ts';
import { CannotFix } from '../src/lint/fix/operation.ts';
import { parseWithYaml } from '../src/lint/source/syntax.ts';
import { seeded } from './support/seeded.ts';

const pathOf = (text) => text.split('.').map((key) => (/^\d+$/.test(key) ? Number(key) : key));
const set = (path, value) => ({ type: 'set', path: pathOf(path), value });
const append = (path, value) => ({ type: 'append', path: pathOf(path), value });
const remove = (path) => ({ type: 'remove', path: pathOf(path) });
const rename = (path, key) => ({ type: 'rename', path: pathOf(path), key });

test.each([
  ['keeps a comment and its spacing', 'a:   10gi   # why\n', set('a', '10Gi'), 'a:   10Gi   # why\n'],
  ['keeps the kind of quotes', 'a: [\'RWO\', "x"]\n', set('a.0', "it's"), "a: ['it''s', \"x\"]\n"],
  ['quotes what would not be a string', 'a: no\n', set('a', 'no'), 'a: "no"\n'],
  ['keeps an anchor that nothing uses', 'a: &x 1\n', set('a', 2), 'a: &x 2\n'],
  ['fills an empty value', 'a: # why\nb: 1\n', set('a', 'x'), 'a: x # why\nb: 1\n'],
  ['nests under an empty value', 'a: # why\nb: 1\n', set('a.c', 'x'), 'a: # why\n  c: x\nb: 1\n'],
  [
    'adds before trailing comments',
    'a:\n    b: 1 # one\n\n# next\nz: 1\n',
    set('a.c.d', 0),
    'a:\n    b: 1 # one\n    c:\n        d: 0\n\n# next\nz: 1\n',
  ],
  ['adds after a block of text', 'a: |\n  text\n\n', set('b', 1), 'a: |\n  text\nb: 1\n\n'],
  ['adds to a file without a last line break', 'a: 1', set('b', 2), 'a: 1\nb: 2'],
  ['adds to a list item', '- a: 1\n- a: 2\n', set('0.b', true), '- a: 1\n  b: true\n- a: 2\n'],
  ['adds to a flow mapping', 'a: { b: 1 }\n', set('a.c.d', 'x'), 'a: { b: 1, c: { d: x } }\n'],
  ['adds to an empty mapping', 'a: {}\n', set('a.c', 1), 'a: { c: 1 }\n'],
  [
    'adds beside a merge key',
    'x: &x { a: 1 }\nb:\n  <<: *x\n',
    set('b.c', 2),
    'x: &x { a: 1 }\nb:\n  <<: *x\n  c: 2\n',
  ],
  ['adds a line to JSON', '{\n\t"a": 1\n}\n', set('b', ['x']), '{\n\t"a": 1,\n\t"b": ["x"]\n}\n'],
  ['leaves a comment with its flow item', 'a: [\n  x # one\n]\n', append('a', 'z'), 'a: [\n  x, # one\n  z\n]\n'],
  [
    'appends at the depth of the dashes',
    'a:\n- x\nb: 1\n',
    append('a', { c: 1, d: ['e'] }),
    'a:\n- x\n- c: 1\n  d: [e]\nb: 1\n',
  ],
  ['creates the list', 'a:\n  b: 1\n', append('a.c', { d: 1 }), 'a:\n  b: 1\n  c:\n    - d: 1\n'],
  ['appends text as a block', 'a:\n  - x\n', append('a', 'b:\n  c: 1\n'), 'a:\n  - x\n  - |\n    b:\n      c: 1\n'],
  ['renames a key', 'a: # why\n  "b": 1\n', rename('a.b', 'c'), 'a: # why\n  "c": 1\n'],
  ['removes the lines of a field', 'a:\n  b: 1\n# next\nc: 2\n', remove('a'), '# next\nc: 2\n'],
  ['leaves the comment of a removed line', 'a: 1 # why\nb: 2\n', remove('a'), '# why\nb: 2\n'],
  ['removes the field after a dash', '- a: 1\n  b: 2\n', remove('0.a'), '- b: 2\n'],
  ['removes the only item', 'a:\n- x\nb: 1\n', remove('a.0'), 'a: []\nb: 1\n'],
  ['removes the last flow item', 'a: [x, z]\n', remove('a.1'), 'a: [x]\n'],
])('%s', (_, before, operation, after) => {
  expect(editDocument(before, operation, '\n')).toBe(after);
  const withCrlf = (text) => text.replaceAll('\n', '\r\n');
  expect(editDocument(withCrlf(before), operation, '\r\n')).toBe(withCrlf(after));
});

test.each([
  ['an anchored value', 'a: &x 1\nb: *x\n', set('a', 2), 'anchor'],
  ['an alias', 'a: &x 1\nb: *x\n', set('b', 2), 'anchor'],
  ['a field under an anchor', 'a: &x { c: 1 }\nb: *x\n', set('a.d', 2), 'anchor'],
  ['a merged field', 'a: &x { c: 1 }\nb: { <<: *x }\n', set('b.c', 2), 'anchor'],
  ['a key that is taken', 'a: 1\nb: 2\n', rename('a', 'b'), 'already there'],
  ['a comment inside what is removed', 'a:\n  # why\n  b: 1\nc: 2\n', remove('a'), 'comment'],
  ['a key written twice', 'a: 1\na: 2\n', remove('a'), 'safely'],
  ['a field below text', 'a: text\n', set('a.b', 1), 'not a mapping'],
])('refuses %s', (_, text, operation, reason) => {
  expect(() => editDocument(text, operation, '\n')).toThrow(CannotFix);
  expect(() => editDocument(text, operation, '\n')).toThrow(reason);
});

describe('in any document', () => {
  const key = fc.constantFrom('a', 'b', 'name', 'x.io/k', 'two words');
  const scalar = fc.constantFrom(
    'x',
    'no',
    '0644',
    '',
    'a: b',
    '# c',
    "it's",
    'é😀',
    '- d',
    '[e]',
    '/var/x',
    'one\ntwo\n',
    0,
    12,
    true,
    null,
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const pathsIn = (node) =>
    typeof node === 'object' && node
      ? Object.entries(node).flatMap(([name, child]) => {
          const step = Array.isArray(node) ? Number(name) : name;
          return [[step], ...pathsIn(child).map((rest) => [step, ...rest])];
        })
      : [];

  function write(root, { form, indent, indentSeq, seed }) {
    if (form === 'json') return `${JSON.stringify(root, null, indent - 2)}\n`;
    const document = new Document(root, { version: '1.1' });
    let count = seed;
    visit(document, (role, node) => {
      if (isCollection(node)) node.flow = node.items.length === 0 || (form === 'mixed' && count++ % 3 === 0);
      else if (role === 'value' && form === 'comments' && count++ % 2) node.comment = ` note ${count}`;
    });
    return document.toString({ indent, indentSeq, lineWidth: 40, directives: false });
  }

  const situation = fc.record({
    root: fc.dictionary(key, value, { minKeys: 1, maxKeys: 4, noNullPrototype: true }),
    layout: fc.record({
      form: fc.constantFrom('block', 'mixed', 'comments', 'json'),
      indent: fc.constantFrom(2, 4),
      indentSeq: fc.boolean(),
      seed: fc.nat(5),
    }),
    newline: fc.constantFrom('\n', '\r\n'),
    pick: fc.nat(),
    action: fc.constantFrom('replace', 'add', 'rename', 'remove'),
    fresh: value,
  });

  /** An operation that suits the place, and its effect made by hand on a copy. */
  function operationFor({ root, pick, action, fresh }) {
    const paths = pathsIn(root);
    const path = paths[pick % paths.length];
    const [expected, last] = [structuredClone(root), path.at(-1)];
    const parent = valueAt(expected, path.slice(0, -1));
    const isList = Array.isArray(parent);
    if (action === 'add') {
      parent[isList ? parent.length : 'added'] = fresh;
      return [
        { type: isList ? 'append' : 'set', path: [...path.slice(0, -1), ...(isList ? [] : ['added'])], value: fresh },
        expected,
      ];
    }
    if (action === 'replace') {
      parent[last] = fresh;
      return [{ type: 'set', path, value: fresh }, expected];
    }
    const isRename = action === 'rename' && !isList;
    if (isRename) parent.renamed = parent[last];
    if (isList) parent.splice(last, 1);
    else delete parent[last];
    return [{ type: isRename ? 'rename' : 'remove', path, key: 'renamed' }, expected];
  }

  const isSubsequence = (part, whole) =>
    [...whole].reduce((found, character) => found + (character === [...part][found]), 0) === [...part].length;

  test('an edit means what was asked, keeps the comments and line ends, and an addition deletes nothing', () => {
    const property = fc.property(situation, (drawn) => {
      const text = write(drawn.root, drawn.layout).replaceAll('\n', drawn.newline);
      const [operation, expected] = operationFor(drawn);
      let edited: string;
      try {
        edited = editDocument(text, operation, drawn.newline);
      } catch (error) {
        expect(error.message).toBe('it would delete a comment');
        expect(drawn.action).not.toBe('add');
        return;
      }
      expect(parseWithYaml(edited).value).toEqual(expected);
      expect(edited.match(/# note \d+/g)).toEqual(text.match(/# note \d+/g));
      expect(edited.replaceAll(drawn.newline, '')).not.toMatch(/[\r\n]/);
      if (drawn.layout.form === 'json') expect(JSON.parse(edited)).toEqual(expected);
      if (drawn.action === 'add') expect(isSubsequence(text, edited)).toBe(true);
    });
    fc.assert(property, seeded(600));
  });
});
