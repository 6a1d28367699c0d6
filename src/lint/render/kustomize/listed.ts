import type { Field } from '../../core/field.ts';
import { childOf, type FieldPath, isObject, startsWithPath, stringAt } from '../../core/json.ts';
import { isClusterScoped } from '../../core/kinds.ts';
import { fileOf, placeOf } from '../../core/origin.ts';
import type { InputProblem } from '../../core/problem.ts';
import { isUnresolved } from '../../core/unresolved.ts';
import type { SourceDocument } from '../../source/document.ts';
import { describeFault, isTemplate, unreadDocument } from '../../source/faults.ts';
import type { SourceFile } from '../../source/file.ts';
import { atKey } from '../../source/locate.ts';
import { isDefinition, manifestsIn } from '../../source/manifests.ts';
import { displayPath } from '../../source/paths.ts';
import { memoize } from '../../util/collections.ts';
import { nearMiss } from '../../util/words.ts';
import { type Accumulation, type Entry, isExact, type Step } from './accumulation.ts';
import { KUSTOMIZE_5 } from './validation.ts';

/** What Kustomize refuses in a file under `resources`, beyond what is wrong with it anywhere. */
export const refusalsOfListed = memoize((file: SourceFile): InputProblem[] => {
  const known = manifestsIn(file).problems;
  const isReported = ({ offset, text }: SourceDocument) =>
    known.some(({ span }) => span.start >= offset && span.start <= offset + text.length);
  return file.documents.flatMap((document) =>
    isDefinition(document) || isTemplate(document) || isReported(document) ? [] : (refusalOf(document) ?? []),
  );
});

function refusalOf(document: SourceDocument): InputProblem | undefined {
  const { file, value, fault, duplicates } = document;
  const placeOfKey = (path: FieldPath) => placeOf(atKey({ document, path }).origin);
  if (fault) return describeFault(document, fault, unreadDocument(document) ?? { file, why: 'broken' });
  if (value === null || isUnresolved(value) || childOf(value, 'items') || childOf(value, 'sops')) return undefined;
  if (isObject(value) && Object.keys(value).length === 0) return undefined;
  const lacking = [['kind'], ['metadata', 'name'], ['apiVersion']].find((path) => !path.reduce<unknown>(isSet, value));
  if (lacking) {
    const typo = isObject(value) ? nearMiss(lacking[0] ?? '', Object.keys(value)) : undefined;
    return {
      rule: 'object-without-type',
      ...placeOfKey(typo ? [typo] : lacking),
      message: `nothing can be deployed from the kustomization that lists this file: a document has no ${lacking.join('.')}`,
      symptom: 'missing Resource metadata',
      help: typo
        ? `Write ${lacking[0]} in place of ${typo}.`
        : 'Complete the object, or take the file out of resources.',
    };
  }
  // Kustomize keeps notes of its own in the annotations, and so writes them anew.
  const repeated = duplicates.find(({ path }) => !startsWithPath(path, ['metadata', 'annotations']));
  if (!repeated) return undefined;
  const key = String(repeated.path.at(-1));
  return {
    rule: 'yaml-syntax',
    ...placeOfKey(repeated.path),
    message: `Kustomize cannot read this ${stringAt(value, 'kind')}: the key ${key} is written twice`,
    symptom: `mapping key "${key}" already defined at line ...`,
    help: repeated.path.length === 1 ? 'Keep one of the two, or put --- between two objects.' : 'Keep one of the two.',
    assumptions: [{ that: KUSTOMIZE_5, isLikely: true }],
  };
}

const isSet = (parent: unknown, key: string): unknown => (isObject(parent) ? childOf(parent, key) : undefined);

// Kustomize does not know these to be cluster-wide, and tells copies apart by a namespace that kvlint leaves out.
const isGivenNamespace = (kind: string) => isClusterScoped(kind) && /^Volume(?:Snapshot|Attributes)/.test(kind);

/** Reports the first object that two of the `parts` define. `items` are the entries that bring them, if any. */
export function reportDuplicate(
  parts: readonly Accumulation[],
  items: readonly (Field | undefined)[],
  step: Step,
): void {
  const firsts = new Map<string, Entry>();
  for (const [index, { entries }] of parts.entries()) {
    for (const entry of entries) {
      const { resource } = entry;
      const { kind, name, namespace = 'default' } = resource;
      const isSure = isExact(entry) && !isGivenNamespace(kind);
      if (!isSure || name === '' || name.includes('$(') || namespace.includes('$(')) continue;
      const id = `${resource.value.apiVersion}/${kind}/${namespace}/${name}`;
      const first = firsts.get(id);
      if (!first) {
        firsts.set(id, entry);
        continue;
      }
      step.trace.problem(items[index] ?? resource, {
        rule: 'duplicate-resource',
        message: `nothing can be built from here: ${kind} ${name} is included twice`,
        symptom: `may not add resource with an already registered id: ${kind}.../${name}...`,
        help: `It is already taken from ${displayPath(step.workspace.root, fileOf(first.resource))}. Remove one of the two, or turn one into a patch.`,
      });
      return;
    }
  }
}
