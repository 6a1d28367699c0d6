import { type Position, Range } from 'vscode-languageserver/node';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Analysis } from '../lint/analysis/analyse.ts';
import { stringAt, valueAt } from '../lint/core/json.ts';
import type { Origin } from '../lint/core/origin.ts';
import type { Resource } from '../lint/core/resource.ts';
import type { Claim, Cluster, StorageClass } from '../lint/model/types.ts';
import { splitDocuments } from '../lint/source/document.ts';

/** A key with a plain or quoted name after it, as the cursor finds it. The text may be too unfinished to parse. */
export interface Entry {
  readonly key: string;
  readonly name: string;
  /** Of the name, without its quotes. */
  readonly range: Range;
}

/** A PVC or a StorageClass, and a cluster that has it. */
export interface Definition {
  readonly cluster: Cluster;
  readonly object: Claim | StorageClass;
  /** Its name as the files write it, and in the cluster: a prefix or a variable may set them apart. */
  readonly names: readonly string[];
}

const REFERENCES: Readonly<Record<string, 'claims' | 'classes'>> = {
  claimName: 'claims',
  existingClaim: 'claims',
  storageClassName: 'classes',
  storageClass: 'classes',
};

const ENTRY = /(\w+)["']?:[ \t]+["']?([\w.-]*)(?![\w.-]|["']?:)/g;

export function entryAt(document: TextDocument, { line, character }: Position): Entry | undefined {
  const text = document.getText(Range.create(line, 0, line + 1, 0)).replace(/(?:^|\s)#.*/, '');
  for (const { 0: whole, 1: key = '', 2: name = '', index } of text.matchAll(ENTRY)) {
    const end = index + whole.length;
    if (character >= index && character <= end)
      return { key, name, range: Range.create(line, end - name.length, line, end) };
  }
  return undefined;
}

/** What a reference at that place could name: what the clusters that receive the file hold, in its namespace. */
export function candidatesFor(entry: Entry, document: TextDocument, path: string, analysis: Analysis): Definition[] {
  const sort = Object.hasOwn(REFERENCES, entry.key) ? REFERENCES[entry.key] : undefined;
  if (!sort) return [];
  const offset = document.offsetAt(entry.range.start);
  const text = splitDocuments({ path, text: document.getText() }).findLast((each) => each.offset <= offset)?.text ?? '';
  const written = /\bnamespace["']?:[ \t]+["']?([\w-]+)/.exec(text)?.[1];

  return clustersWith(path, analysis).flatMap((cluster) => {
    if (sort === 'classes') return cluster.classes.map((object) => definitionOf(object, cluster));
    // Kustomize and Flux may put the file's objects in another namespace than it gives.
    const deployed = cluster.target.resources
      .filter((each) => isFrom(path, each))
      .flatMap(({ namespace }) => namespace ?? []);
    const namespaces = written && (deployed.length === 0 || deployed.includes(written)) ? [written] : deployed;
    const isInReach = ({ form, namespace }: Claim) =>
      form === 'object' && (!namespace || namespaces.length === 0 || namespaces.includes(namespace));
    return cluster.claims.filter(isInReach).map((object) => definitionOf(object, cluster));
  });
}

/** What the entry refers to or, as the `name` or `kind` of a PVC or a StorageClass, defines. */
export function definitionsOf(entry: Entry, document: TextDocument, path: string, analysis: Analysis): Definition[] {
  const referred = candidatesFor(entry, document, path, analysis).filter(({ names }) => names.includes(entry.name));
  if (entry.key !== 'name' && entry.key !== 'kind') return referred;
  const offset = document.offsetAt(entry.range.start);
  const isHere = ({ document: holder, path: keys }: Origin) => {
    if (holder.file.path !== path) return false;
    const { start, end } = holder.locate([...keys, ...(entry.key === 'name' ? ['metadata', 'name'] : ['kind'])]);
    return start <= offset && offset <= end;
  };
  return clustersWith(path, analysis).flatMap((cluster) =>
    [...cluster.claims, ...cluster.classes]
      .filter(({ field }) => field && isHere(field.origin))
      .map((object) => definitionOf(object, cluster)),
  );
}

function definitionOf(object: Claim | StorageClass, cluster: Cluster): Definition {
  const origin = object.field?.resource.source === 'written' ? object.field.origin : undefined;
  const written = origin && stringAt(valueAt(origin.document.value, origin.path), 'metadata', 'name');
  return { cluster, object, names: [written ?? object.name, object.name] };
}

function isFrom(path: string, { origin, release }: Resource): boolean {
  return origin.document.file.path === path || (release?.files.includes(path) ?? false);
}

/** All of them for a file that is in none, as a patch or a half-typed one is. */
function clustersWith(path: string, analysis: Analysis): Cluster[] {
  const all = [...analysis.clusters()];
  const own = all.filter(({ target }) => target.resources.some((resource) => isFrom(path, resource)));
  return own.length > 0 ? own : all;
}
