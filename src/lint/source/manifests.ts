import { memoize } from '../data/collections.ts';
import { type Json, stringAt, valueAt } from '../data/json.ts';
import type { Origin } from '../data/origin.ts';
import type { InputProblem } from '../data/problem.ts';
import { type Resource, toResource } from '../data/resource.ts';
import type { SourceDocument } from './document.ts';
import { describeFault, type Unread, unreadDocument } from './faults.ts';
import type { SourceFile } from './file.ts';

export interface Manifests {
  /** In file order, with `List`s flattened. */
  readonly resources: readonly Resource[];
  /** Documents that are plainly manifests but could not be read. What they hold is unknown. */
  readonly unread: readonly Unread[];
  readonly problems: readonly InputProblem[];
}

// They say nothing about storage, and definitions alone are two thirds of the bytes in real repositories.
const NEVER_PARSED = new Set(['CustomResourceDefinition']);

/** The Kubernetes objects in a file. Foreign YAML holds none. */
export const manifestsIn = memoize((file: SourceFile): Manifests => {
  const resources: Resource[] = [];
  const unread: Unread[] = [];
  const problems: InputProblem[] = [];
  if (file.refusal) {
    unread.push({ file, why: 'unreadable' });
    problems.push({
      rule: 'unreadable-input',
      file,
      span: { start: 0, end: 0 },
      message: `the file was not checked: ${file.refusal}`,
      help: 'Repair or remove the file, or list it under ignore in .kvlint.yaml.',
    });
  }
  for (const document of file.documents) {
    if (NEVER_PARSED.has(document.kind ?? '')) continue;
    if (!document.fault) {
      collect(document.value, document.origin, resources);
      continue;
    }
    const lost = unreadDocument(document);
    if (lost) unread.push(lost);
    if (lost && lost.why !== 'template') problems.push(describeFault(document, document.fault, lost));
  }
  return { resources, unread, problems };
});

export function resourcesIn(document: Pick<SourceDocument, 'value' | 'origin'>): Resource[] {
  const resources: Resource[] = [];
  collect(document.value, document.origin, resources);
  return resources;
}

function collect(value: Json, origin: Origin, resources: Resource[]): void {
  const items = valueAt(value, ['items']);
  if (Array.isArray(items) && stringAt(value, 'kind')?.endsWith('List')) {
    items.forEach((item, index) => {
      collect(item, { document: origin.document, path: [...origin.path, 'items', index] }, resources);
    });
    return;
  }
  const resource = toResource(value, origin);
  if (resource) resources.push(resource);
}
