import fc from 'fast-check';
import { stringify } from 'yaml';

const WORDS = [
  'a',
  'kind',
  'Pod',
  'no',
  'y',
  '0644',
  '1e3',
  '12:30',
  '~',
  '',
  '__proto__',
  'a b',
  'a: b',
  'a #b',
  '- a',
  "it's",
  '"q"',
  'é😀',
];
const LINES = [
  'one\ntwo\n',
  'one\n  two\n\nthree',
  'tab\tbed\n',
  'word '.repeat(12).trim(),
  "it's: long ".repeat(6).trim(),
  '\u00a0x\u00a0',
];
const text = fc.constantFrom(...WORDS, ...LINES);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4, depthSize: 'medium' },
    fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
    tie('list'),
    tie('map'),
  ),
  list: fc.array(tie('value'), { maxLength: 3 }),
  map: fc.dictionary(
    fc.constantFrom('a', 'b', 'kind', 'no', '1', 'a.b/c', '-X', '$p', "it's", '__proto__', 'a b'),
    tie('value'),
    {
      maxKeys: 4,
    },
  ),
}));

const style = fc.record({
  indent: fc.integer({ min: 1, max: 4 }),
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(0, 30, 80),
  blockQuote: fc.constantFrom(true, false, 'folded'),
  defaultStringType: fc.constantFrom('PLAIN', 'PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
  defaultKeyType: fc.constantFrom('PLAIN', 'PLAIN', 'QUOTE_DOUBLE'),
  collectionStyle: fc.constantFrom('any', 'any', 'any', 'flow'),
});

/** Well-formed manifests in many styles. The shared value gives them anchors. */
export const wellFormed = fc
  .tuple(value, value, style, fc.boolean())
  .map(([spec, shared, options, asJson]) =>
    asJson && options.indent === 1
      ? JSON.stringify({ kind: 'Pod', spec }, null, 2)
      : stringify({ apiVersion: 'v1', kind: 'Pod', spec, first: shared, again: shared }, options),
  );

const SCRAPS = [
  ...[
    ' ',
    '  ',
    '\n',
    '\n\n',
    '\r\n',
    '\t',
    '#',
    ' # c',
    ':',
    ': ',
    '- ',
    '-',
    '"',
    "'",
    '[',
    ']',
    '{',
    '}',
    ',',
    '|',
    '>',
    '|-\n',
    '\\',
  ],
  ...[
    '&a ',
    '*a',
    '*a1',
    '!x ',
    '? ',
    '<<: ',
    '\nkind: Job\n',
    '\n"kind": Job\n',
    '\n  x\n',
    ' [a, b]',
    ' { a: b }',
    '---\n',
    '...',
  ],
];

/** The same after a few slips of the hand, and so often broken. */
export const mangled = fc
  .tuple(
    wellFormed,
    fc.array(fc.tuple(fc.nat(9999), fc.nat(2), fc.constantFrom('', ...SCRAPS)), { minLength: 1, maxLength: 3 }),
  )
  .map(([source, edits]) =>
    edits.reduce((result, [place, cut, scrap]) => {
      const at = place % (result.length + 1);
      return result.slice(0, at) + scrap + result.slice(at + cut);
    }, source),
  );

const pick = (usual, odd) => fc.constantFrom(...usual, ...usual, ...usual, ...odd);
const line = fc
  .tuple(
    pick(['', '', '  '], [' ', '   ', '    ']),
    pick(['', '', '', '- '], ['-', '-  ', '- - ']),
    pick(['a: ', 'b: ', 'c:', 'd:', ''], ['-X: ', '-Y:', '"e": ', "'f':", 'g h: ', 'i :', '$j: ', 'kind: ']),
    pick(
      ['', '', '', 'x', '1', 'Volume'],
      [
        '"q"',
        "'s'",
        '"u',
        'v"',
        "'w",
        '[]',
        '[k,',
        'l]',
        '{m: n}',
        '|',
        '>-',
        '&z',
        '&z x',
        '*z',
        '-',
        '-1',
        '...',
        'o:',
      ],
    ),
    pick(['', '', ''], [' ', ' # c', '#c']),
  )
  .map((parts) => parts.join(''));

/** Lines in any order, which tries what one line means for the next far more often than a slip does. */
export const shuffled = fc.array(line, { minLength: 2, maxLength: 4 }).map((lines) => `${lines.join('\n')}\n`);
