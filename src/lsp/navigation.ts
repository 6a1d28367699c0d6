import {
  type CompletionItem,
  CompletionItemKind,
  type Hover,
  type Location,
  TextEdit,
} from 'vscode-languageserver/node';
import { keyOfOrigin } from '../lint/core/origin.ts';
import { placeOf } from '../lint/engine/findings.ts';
import { Chains } from '../lint/graph/chains.ts';
import { drawTree } from '../lint/graph/tree.ts';
import { codeBlock } from '../lint/report/formats/markdown.ts';
import { plain } from '../lint/report/style.ts';
import { groupBy, uniqueBy } from '../lint/util/collections.ts';
import { printable } from '../lint/util/escape.ts';
import { plural } from '../lint/util/words.ts';
import { locationOf, type UriOf } from './places.ts';
import type { Definition, Entry } from './references.ts';

const MOST_TARGETS = 3;
const MOST_CHAINS = 5;

/** The chains that run through a PVC or a StorageClass, as `kvlint graph` draws them. */
export function hoverOver({ range }: Entry, definitions: readonly Definition[]): Hover | undefined {
  const byCluster = [...groupBy(definitions, ({ cluster }) => cluster)];
  let leftOut = 0;
  const graphs = byCluster.slice(0, MOST_TARGETS).flatMap(([cluster, own]) => {
    const all = new Chains(cluster);
    const chains = own.flatMap(({ object }) => all.through(object));
    leftOut += Math.max(0, chains.length - MOST_CHAINS);
    return chains.length > 0 ? { target: cluster.target.name, chains: chains.slice(0, MOST_CHAINS) } : [];
  });
  if (graphs.length === 0) return undefined;
  const rest = [
    leftOut > 0 && plural(leftOut, 'more chain'),
    byCluster.length > MOST_TARGETS && plural(byCluster.length - MOST_TARGETS, 'more target'),
  ].filter(Boolean);
  const note = rest.length > 0 ? `\n\n\`kvlint graph\` draws ${rest.join(' and ')}.` : '';
  return { range, contents: { kind: 'markdown', value: codeBlock('text', drawTree(graphs, plain)) + note } };
}

/** A StorageClass that comes with the platform has no place. */
export function locationsOf(definitions: readonly Definition[], uriOf: UriOf): Location[] {
  const origins = definitions.flatMap(({ object }) => object.field?.origin ?? []);
  const names = origins.map(({ document, path }) => ({ document, path: [...path, 'metadata', 'name'] }));
  return uniqueBy(names, keyOfOrigin).map((origin) => locationOf(placeOf(origin), uriOf));
}

export function completionsOf({ range }: Entry, candidates: readonly Definition[]): CompletionItem[] {
  const items = candidates.flatMap(({ object, names }) => {
    const label = names.find((name) => /^[\w.-]+$/.test(name));
    // The name of an object that is only inferred from a chart's values is made up.
    if (object.field?.resource.source === 'inferred' || !label) return [];
    const details =
      'form' in object ? ['PVC', object.sizeField.value, object.className] : ['StorageClass', object.provisioner];
    const detail = printable(details.filter((each) => each && typeof each === 'string').join(', '));
    return { label, detail, kind: CompletionItemKind.Reference, textEdit: TextEdit.replace(range, label) };
  });
  return uniqueBy(items, ({ label }) => label);
}
