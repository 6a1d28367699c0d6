import { dirname, join, resolve } from 'node:path';
import { type Field, fieldOf } from '../core/field.ts';
import { fileOf, placeOf } from '../core/origin.ts';
import type { Place } from '../core/position.ts';
import type { Resource } from '../core/resource.ts';
import type { Cluster } from '../model/types.ts';
import { foldersAbove, isInside } from '../source/paths.ts';
import { type EditedFiles, editedLines, type Line, shownAt } from './edited-files.ts';
import { isSameRelease } from './fates.ts';
import { settingEditsBetween } from './setting-edits.ts';

/** An object of the base that is gone, shown at the edit that removes it. That need not lie in its own file. */
export function removalOf(old: Resource, cluster: Cluster, files: EditedFiles): Field {
  const place = inValues(old, cluster) ?? (files.at(fileOf(old)) ? undefined : causeAbove(old, files));
  return place ? shownAt(old, place) : fieldOf(old);
}

function inValues({ release }: Resource, { target }: Cluster): Place | undefined {
  const now = release && target.releases.find((other) => isSameRelease(other, release));
  const edits = now ? settingEditsBetween(release.values, now.values) : [];
  const origin = edits.find(({ type, now }) => (type === 'disabled' || type === 'claim') && now.isSet)?.now.origin;
  return origin && placeOf(origin);
}

function causeAbove(old: Resource, files: EditedFiles): Place | undefined {
  const listing = lineNaming(fileOf(old), files);
  if (listing) return listing;
  const { release, appliedBy, owner } = old;
  const values = release && [...release.files, ...(release.directory ? [join(release.directory, 'values.yaml')] : [])];
  const above = release?.at.resource ?? owner ?? appliedBy?.by;
  const edited = [...(values ?? []), ...(above ? [fileOf(above)] : [])].flatMap((path) => files.at(path) ?? []);
  return edited.flatMap(editedLines)[0] ?? (above && causeAbove(above, files));
}

/** The edited line that names the file, or the nearest folder around it: in `resources`, `path` or `.sourceignore`. */
function lineNaming(path: string, files: EditedFiles): Line | undefined {
  const { root } = files.head;
  const ignoreFiles = foldersAbove(path, root).flatMap((folder) => files.at(join(folder, '.sourceignore')) ?? []);
  const named = files
    .all()
    .filter(({ after }) => after.text !== '')
    .flatMap(editedLines)
    .filter(({ file }) => file.base)
    .flatMap((line) =>
      (line.text.match(/[\w./-]*\w[\w./-]*/g) ?? [])
        .flatMap((word) => [resolve(dirname(line.file.path), word), resolve(root, word)])
        .filter((meant) => meant !== root && isInside(path, meant))
        .map(({ length }) => ({ line, length })),
    );
  return named.sort((a, b) => b.length - a.length)[0]?.line ?? ignoreFiles.flatMap(editedLines)[0];
}
