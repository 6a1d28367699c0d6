import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'glob';

export const MANIFESTS = join(import.meta.dirname, '../manifests');

/**
 * A fixture is a file or a folder. Its comments say how to run it and all that must be found:
 *   # kvlint: . --complete           the arguments, on a line of their own; `.` by default
 *   # expect: error some-rule        at the end of the line reported; several are separated by commas
 *   # unchecked: part of a reason    on a line of its own
 */
export function readFixture(path) {
  const names = statSync(path).isDirectory()
    ? globSync('**', { cwd: path, nodir: true, dot: true, posix: true })
    : undefined;
  const files = Object.fromEntries(
    names?.sort().map((name) => [name, readFileSync(join(path, name), 'utf8')]) ?? [
      ['manifests.yaml', readFileSync(path, 'utf8')],
    ],
  );
  const lines = Object.entries(files).flatMap(([file, text]) =>
    text.split(/\r?\n/).map((line, index) => ({ place: `${file}:${index + 1}`, line })),
  );
  const after = (marker) =>
    lines.flatMap(({ place, line }) => (line.includes(marker) ? [{ place, text: line.split(marker)[1].trim() }] : []));
  return {
    files,
    args: after('# kvlint:')[0]?.text.split(/\s+/) ?? ['.'],
    expected: after('# expect:')
      .flatMap(({ place, text }) => text.split(/,\s*/).map((finding) => `${place} ${finding}`))
      .sort(),
    unchecked: after('# unchecked:').map(({ text }) => text),
  };
}

/** The fixtures in a folder under test/manifests. */
export function fixturesIn(folder) {
  const directory = join(MANIFESTS, folder);
  if (!statSync(directory, { throwIfNoEntry: false })) return [];
  return readdirSync(directory).map((name) => ({
    name,
    path: join(directory, name),
    ...readFixture(join(directory, name)),
  }));
}
