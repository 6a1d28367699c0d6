import { dirname, resolve } from 'node:path';
import fc from 'fast-check';
import ignore from 'ignore';
import { expect, test } from 'vitest';
import { readGitignore } from '../../src/lint/source/gitignore.ts';
import { folderOf, foldersFrom, insideAny, isInside, resolveIn } from '../../src/lint/source/paths.ts';
import { seeded } from '../support/seeded.ts';

const textOf = (parts, separator, minLength = 0) =>
  fc.array(fc.constantFrom(...parts), { minLength, maxLength: 4 }).map((chosen) => chosen.join(separator));
const folder = textOf(['a', 'ab', 'b.c'], '/').map((path) => resolve('/', path));

test('resolveIn gives what resolve does', () => {
  const written = textOf(['..', '..', '.', '', 'a', 'b.yaml', '.c', 'é'], '/');
  fc.assert(
    fc.property(folder, written, (from, to) => resolveIn(from, to) === resolve(from, to)),
    seeded(3000),
  );
});

test('folderOf and foldersFrom give what dirname does', () => {
  const upTo = (path, root) => (path === root ? [root] : [path, ...upTo(dirname(path), root)]);
  fc.assert(
    fc.property(folder, folder, (path, root) => {
      expect(folderOf(path)).toBe(dirname(path));
      expect(foldersFrom(path, root)).toEqual(isInside(path, root) ? upTo(path, root) : []);
    }),
    seeded(3000),
  );
});

test('insideAny gives what trying each folder does', () => {
  fc.assert(
    fc.property(
      fc.array(folder, { maxLength: 3 }),
      folder,
      (folders, path) => insideAny(folders)(path) === folders.some((each) => isInside(path, each)),
    ),
    seeded(3000),
  );
});

test('the quick search before .gitignore patterns changes no answer', () => {
  const pattern = textOf(['a', 'b', '.c', '*', '**', '?', '/', '!', '[ab]', '\\a', ' ', '#'], '', 1);
  const path = fc
    .tuple(textOf(['a', 'b', 'ab', 'a.c', 'x'], '/', 1), fc.constantFrom('', '/'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(pattern, { maxLength: 3 }), path, (patterns, tested) => {
      const text = patterns.join('\n');
      const { ignored, unignored } = ignore({ ignorecase: false }).add(text).test(tested);
      expect(readGitignore(text)(tested)).toBe(ignored || unignored ? ignored : undefined);
    }),
    seeded(3000),
  );
});
