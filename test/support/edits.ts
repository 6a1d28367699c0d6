const VALUES = [
  '3',
  '0',
  '""',
  'ReadWriteMany',
  'ReadWriteOncePod',
  'local',
  'shared',
  '1Mi',
  '9Ti',
  'app-12',
  'default',
];
const VALUE = /(?<=: |- )[\w./${}-]+$/;

/** What a hand does to a line. `pick` chooses one of some things. */
const SLIPS = [
  (lines, at) => lines.toSpliced(at, 1),
  (lines, at) => lines.toSpliced(at, 0, lines[at]),
  (lines, at) => lines.with(at, `# ${lines[at]}`),
  (lines, at, pick) => [...lines.slice(0, at), lines[at].slice(0, pick([...lines[at].split('').keys(), 0]))],
  (lines, at, pick) => lines.with(at, [...lines[at]].toSpliced(pick([...lines[at].split('').keys(), 0]), 1).join('')),
  (lines, at) => lines.with(at, lines[at].slice(0, -1)),
  (lines, at, pick) => lines.with(at, lines[at].replace(VALUE, pick(VALUES))),
  (lines, at, pick) => lines.with(at, lines[at].replace(VALUE, VALUE.exec(pick(lines))?.[0] ?? 'x')),
];

const MATTERS = /storage|claim|volume|replicas|name|path|Write|size|kind|\.yaml|\.\//i;

/** The text with one line edited, most often one that bears on storage. */
export function mistyped(text, pick) {
  const lines = text.split('\n');
  const all = [...lines.keys()];
  const telling = all.filter((at) => MATTERS.test(lines[at]));
  return pick(SLIPS)(
    lines,
    pick(pick([all, telling.length > 0 ? telling : all, telling.length > 0 ? telling : all])),
    pick,
  ).join('\n');
}
