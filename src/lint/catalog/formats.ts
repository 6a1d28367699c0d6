import { data as formats } from '../../generated/catalog/formats.ts';
import { lazy } from '../util/collections.ts';

// As manifests, chart values and infrastructure code spell them, in camel case or snake case.
const SIGNS =
  /persistent_?volume_?claim(?!s)|volume_?claim_?template|\b(?:claim|storage_?class_?)name\b|existing_?claim|kubernetes_(?:persistent_volume|storage_class)|kind["']?\s*[:=]\s*["']?(?:PersistentVolume|StorageClass)\b|\bpersistence\.(?:enabled|size|storageClass)/i;

/** Whether a text that cannot be evaluated, such as a template, speaks of claims, volumes or classes outside comments. */
export function showsStorage(text: string, signs = SIGNS): boolean {
  return signs.test(text) && signs.test(text.replace(/^[ \t]*(?:#|\/\/).*/gm, ''));
}

const compiled = lazy(() =>
  formats.map(({ names, marker, signs, ...words }) => ({
    ...words,
    names: new RegExp(names),
    marker: marker === undefined ? undefined : new RegExp(marker, 'm'),
    signs: signs === undefined ? undefined : new RegExp(signs),
  })),
);

const anyName = lazy(() => new RegExp(formats.map(({ names }) => names).join('|')));

export function mayBeForeignFormat(name: string): boolean {
  return anyName().test(name);
}

/** The format of a file that shows storage, if it is one that kvlint does not evaluate. */
export function foreignFormatOf(name: string, text: string): { title: string; step: string } | undefined {
  return compiled().find(
    ({ names, marker, signs }) => names.test(name) && showsStorage(text, signs) && (marker?.test(text) ?? true),
  );
}
