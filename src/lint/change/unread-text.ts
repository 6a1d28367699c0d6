import { diffArrays } from 'diff';
import { foreignFormatOf } from '../catalog/formats.ts';
import { holdsText } from '../core/json.ts';
import { asResource } from '../core/resource.ts';
import { escapeRegExp } from '../core/text.ts';
import { isManifestName } from '../source/discover.ts';
import type { SourceFile } from '../source/file.ts';
import { displayPath } from '../source/paths.ts';
import { groupBy, lazy } from '../util/collections.ts';
import type { UnjudgedEdit } from './change.ts';
import { type EditedFile, type Line, linesOf, shownAt } from './edited-files.ts';
import type { Revisions } from './read-lines.ts';
import { digestOf } from './transition.ts';

// A size, a class, a mode or a claim's name, in the syntax of YAML, a template, HCL, Jsonnet or a program.
const STORAGE_TEXT =
  /(?:size|storage|capacity)["']? *[:=].{0,80}?\b\d+[MGT]i\b|(?:storage_?class(?:_?name)?|claim_?name|existing_?claim)["']? *[:=] *[^\s#][^#\r\n]{0,80}|\bRead(?:Write|Only)(?:Once|Many)\w*/gi;
const NOT_STORAGE_TEXT = /^\s*(?:#|\/\/)|ephemeral|limit|max|memory|quota/i;

/** The lines that look like storage and are changed or removed, where only their text can be read. */
export function editedTexts(files: readonly EditedFile[], { root, base, head }: Revisions): UnjudgedEdit[] {
  const texts = files.map(({ before, after }) => ({ after, olds: storageTexts(before), nows: storageTexts(after) }));
  const olds = groupBy(
    texts.flatMap((each) => each.olds),
    bare,
  );
  const nows = groupBy(
    texts.flatMap((each) => each.nows),
    bare,
  );
  const isMoved = (old: Line) => (nows.get(bare(old))?.length ?? 0) >= (olds.get(bare(old))?.length ?? 0);
  return texts.flatMap(({ after, ...lines }) => {
    const origin = { document: { file: after, value: null, locate: () => ({ start: 0, end: 0 }) }, path: [] };
    const file = { ...asResource({}, origin, 'File'), name: displayPath(root, after.path) };
    const edits = replacements(lines.olds, lines.nows).filter(({ old, now }) => now || !isMoved(old));
    if (edits.length === 0 || (after.text === '' ? base : head).isInRenderedChart(after.path)) return [];
    return edits
      .filter(({ old, now }) => !(now && head.has(now)) && !base.has(old))
      .slice(0, after.text === '' ? 1 : undefined)
      .map(({ old, now }) => ({
        at: shownAt(file, now ?? old),
        before: now && shownAt(file, old),
        reason: 'this line looks like a storage setting, in text that kvlint does not evaluate',
        step: 'render the manifests in both revisions, and compare them with --base',
        transition: { from: recorded(old), to: now ? recorded(now) : 'removed' },
      }));
  });
}

const bare = ({ text }: Line) => text.replace(/[\s"',]/g, '');

/** Lines that are only added make new storage. */
function replacements(olds: Line[], nows: Line[]): { old: Line; now: Line | undefined }[] {
  const hunks = olds.length > 0 ? diffArrays(olds, nows, { comparator: (a, b) => bare(a) === bare(b) }) : [];
  return hunks.flatMap(({ removed, value }, index) => {
    const next = hunks[index + 1];
    return removed ? value.map((old, at) => ({ old, now: next?.added ? next.value[at] : undefined })) : [];
  });
}

/** In a file of another format, in a template, or in a string of several lines. */
function storageTexts(file: SourceFile): Line[] {
  const isManifest = lazy(() => isManifestName(file.name) && !foreignFormatOf(file.name, file.text));
  return linesOf(file, STORAGE_TEXT).filter(({ text, span }) => {
    if (NOT_STORAGE_TEXT.test(file.text.slice(file.text.lastIndexOf('\n', span.start) + 1, span.end))) return false;
    const document = isManifest() && file.documents.findLast(({ offset }) => offset <= span.start);
    if (!document) return true;
    if (document.kind === 'CustomResourceDefinition') return false;
    return document.fault || holdsText(document.value, new RegExp(`^(?=.*\\n).*${escapeRegExp(text.trimEnd())}`, 's'));
  });
}

/** The rest of a line may hold anything, a secret included. */
function recorded({ text }: Line): string {
  return /^[\w"']+(?: *[:=] *[\w"'.-]+)?,?$/.test(text.trim()) ? text.trim() : digestOf(text.trim());
}
