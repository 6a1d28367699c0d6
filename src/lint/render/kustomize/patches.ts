import type { Field } from '../../core/field.ts';
import { isObject, type JsonObject, setOwn, startsWithPath, valueAt } from '../../core/json.ts';
import { applyJsonPatch, fieldsOfPatch, Inapplicable } from '../../core/json-patch.ts';
import { copyContainer, type Sourced } from '../../core/origin.ts';
import { type Resource, toResource, withValue } from '../../core/resource.ts';
import { setField, sourcedAt } from '../../core/sourced.ts';
import { textOf } from '../../core/text.ts';
import { splitDocuments } from '../../source/document.ts';
import { parseEmbedded } from '../../source/embedded.ts';
import { isTemplate } from '../../source/faults.ts';
import { involvesStorage } from '../needs.ts';
import { follow } from '../references.ts';
import { RENDER_FIRST } from '../trace.ts';
import { type Entry, isExact, obscure, revise, type Step } from './accumulation.ts';
import {
  isMergePatch,
  reportClash,
  reportIdlePatch,
  reportIdleTarget,
  reportInapplicable,
  reportInvalid,
  reportLostValue,
} from './patch-problems.ts';
import { faultsIn } from './problems.ts';
import { namedBy, patchTarget, type Selector } from './select.ts';
import { strategicMerge } from './strategic-merge.ts';

/** The documents of a file, or why they cannot be read. */
export function documentsAt(path: Field, step: Step): readonly Sourced[] | string {
  const reference = follow(path, step);
  if (reference.state === 'unread') return reference.reason;
  const file = step.workspace.file(reference.path);
  step.trace.paths.push(file.path);
  step.trace.problems.push(...faultsIn(file, 'patch'));
  const isBroken = file.refusal !== undefined || file.documents.some(({ fault }) => fault);
  return isBroken ? unreadable(textOf(path) ?? 'a file') : file.documents;
}

export function documentsIn(inline: Field, step: Step): readonly Sourced[] | string {
  if (typeof inline.value !== 'string') return [sourcedAt(inline)];
  const documents = parseEmbedded(inline.value, inline.origin);
  if (!documents.some(({ fault }) => fault)) return documents;
  if (!splitDocuments({ path: '', text: inline.value }).some(isTemplate))
    reportInvalid(inline, 'it is not valid YAML', 'Check the indentation and the quoting inside it.', step);
  return unreadable('an inline patch');
}

const unreadable = (what: string) => `${what} could not be read, so what it changes is unknown`;

/** Applies an item of `patches`, `patchesStrategicMerge` or `patchesJson6902`. */
export function applyPatch(item: Field, step: Step): void {
  const documents = patchDocuments(item, step);
  const target = item.at('target').isSet ? patchTarget(item.at('target')) : undefined;
  if (typeof documents === 'string') {
    obscure(step, item, documents, target);
    return;
  }
  if (target && !step.built.entries.some(target)) reportIdleTarget(item.at('target'), step);
  for (const document of documents.filter(({ value }) => value !== null)) {
    if (!Array.isArray(document.value)) applyMerge(document, item, target, step);
    else if (target) change(step, target, (entry) => jsonPatched(entry, document, item, step));
    else if (document.value.length > 0) reportInvalid(item, 'a JSON patch needs a target', 'Add target.', step);
  }
}

function patchDocuments(item: Field, step: Step): readonly Sourced[] | string {
  if (typeof item.value === 'string')
    return /\n|^\{/.test(item.value) ? documentsIn(item, step) : documentsAt(item, step);
  if (isObject(item.value) && !item.at('path').isSet && !item.at('patch').isSet)
    reportInvalid(item, 'it has neither path nor patch', 'Add one of them, or check the dashes of this list.', step);
  return item.at('path').isSet ? documentsAt(item.at('path'), step) : documentsIn(item.at('patch'), step);
}

export function applyMerge({ value, origin }: Sourced, item: Field, target: Selector | undefined, step: Step): void {
  const named = toResource(value, origin);
  if (!isMergePatch({ value, origin }, target !== undefined, step) || !isObject(value)) return;
  const selects = target ?? (named && namedBy(named));
  if (!selects) return;
  if (named && !target && !step.built.entries.some(selects)) reportIdlePatch(named, step);
  const patch = { value: withoutIdentity(value, item.at('options')), origin };
  change(step, selects, (entry) => merged(entry, patch, step));
}

/** `patch` gives undefined to delete the object. */
function change({ built }: Step, selects: Selector, patch: (entry: Entry) => Resource | undefined): void {
  const changed = built.entries.map((entry) => {
    if (!selects(entry)) return entry;
    const patched = patch(entry);
    return patched && revise(entry, patched);
  });
  built.entries = changed.filter((entry) => entry !== undefined);
}

const ANNOTATIONS = ['metadata', 'annotations'];

function jsonPatched(entry: Entry, operations: Sourced, item: Field, step: Step): Resource {
  const { resource } = entry;
  const fields = fieldsOfPatch(operations);
  reportLostValue(operations, step);
  // Kustomize keeps its own notes in the annotations while it builds, so a patch always finds some.
  const needsAnnotations =
    fields.some((path) => startsWithPath(path, ANNOTATIONS)) && !valueAt(resource.value, ANNOTATIONS);
  const value = applyJsonPatch(needsAnnotations ? setField(resource, ANNOTATIONS, {}) : resource, operations);
  if (!(value instanceof Inapplicable)) return withValue(resource, value);
  if (isExact(entry) || value.key === 'op') reportInapplicable(value, resource, step);
  else if (!entry.obscured && involvesStorage(resource)) {
    const reason = `a JSON patch does not apply to what is known of ${resource.kind} ${resource.name}`;
    step.trace.skip(item, reason, { step: RENDER_FIRST });
  }
  return { ...resource, unknownFields: [...(resource.unknownFields ?? []), ...fields] };
}

function merged(entry: Entry, patch: Sourced, step: Step): Resource | undefined {
  const { resource } = entry;
  const onClash = (change: Sourced, key: string) => {
    if (isExact(entry)) reportClash(change, key, resource, step);
    return isExact(entry);
  };
  const isBuiltIn = !resource.group.includes('.') || /^\w+(?:\.authorization)?\.k8s\.io$/.test(resource.group);
  const value = strategicMerge(resource, patch, isBuiltIn, onClash)?.value;
  return isObject(value) ? withValue(resource, value) : undefined;
}

/** A patch's own kind, name and namespace only say what it is for. */
function withoutIdentity(patch: JsonObject, options: Field): JsonObject {
  const body = copyContainer(patch);
  if (options.at('allowKindChange').value !== true) delete body.kind;
  delete body.apiVersion;
  if (body.$patch === 'replace') delete body.$patch;
  if (!isObject(body.metadata)) return body;
  const metadata = copyContainer(body.metadata);
  if (options.at('allowNameChange').value !== true) delete metadata.name;
  delete metadata.namespace;
  setOwn(body, 'metadata', metadata);
  return body;
}
