import { type Field, fieldOf } from '../../core/field.ts';
import {
  childOf,
  type FieldPath,
  isObject,
  type Json,
  type JsonObject,
  type Key,
  pointerKeys,
  valueAt,
} from '../../core/json.ts';
import { applyOperation, Inapplicable } from '../../core/json-patch.ts';
import { copyContainer, withValueAt } from '../../core/origin.ts';
import { listFrom, sourcedAt } from '../../core/sourced.ts';
import type { Config } from '../documents.ts';

/** Patches applied one over another, each value remembering who wrote it. */
export class MachineConfig {
  #value: JsonObject = {};
  readonly #deleted = new Set<string>();

  constructor(
    private readonly anchor: Field,
    patches: readonly Config[],
  ) {
    for (const { documents, under } of patches) {
      for (const document of documents) {
        if (!under && Array.isArray(document.value)) for (const operation of document.items()) this.#operate(operation);
        else this.#merge(under ?? placeOf(document), document);
      }
    }
  }

  /** `machine` and `cluster` as usual, and the further documents under `documents`. */
  get root(): Field {
    return fieldOf({ ...this.anchor.resource, value: this.#value });
  }

  documents(kind: string): Field[] {
    const entries = this.root.entries('documents');
    return entries.filter(([key]) => key.startsWith(`${kind}/`)).map(([, document]) => document);
  }

  /** Whether a patch removes the place, or something above it, even if it was never seen. */
  deletes(...path: Key[]): boolean {
    return path.some((_, index) => this.#deleted.has(idOf(path.slice(0, index + 1))));
  }

  #merge(path: FieldPath, patch: Field): void {
    const current = valueAt(this.#value, path);
    if (isDeletion(patch)) {
      this.#remove(path);
    } else if (isObject(patch.value)) {
      if (!isObject(current)) this.#set(path, {}, patch);
      for (const [key, child] of patch.entries()) this.#merge([...path, key], child);
    } else if (Array.isArray(patch.value)) {
      if (!Array.isArray(current)) this.#set(path, [], patch);
      this.#extend(path, patch.items());
    } else if (patch.isSet) {
      this.#set(path, patch.value ?? null, patch);
    }
  }

  /** Lists append. An item marked for deletion removes those that share its first other field. */
  #extend(path: FieldPath, items: readonly Field[]): void {
    const list = this.root.items(...path);
    for (const item of items.filter(isDeletion)) {
      const [key, wanted] = item.entries().find(([name]) => !name.endsWith('$patch')) ?? [];
      if (key === undefined || !wanted) continue;
      this.#deleted.add(idOf([...path, String(wanted.value)]));
      const kept = list.filter((each) => each.at(key).value !== wanted.value);
      list.splice(0, list.length, ...kept);
    }
    this.#setItems(path, [...list, ...items.filter((item) => !isDeletion(item))]);
  }

  #operate(operation: Field): void {
    const keys = pointerKeys(operation.at('path').string() ?? '');
    if (keys.length > MAX_POINTER_DEPTH) return;
    if (operation.at('op').value === 'remove') this.#deleted.add(idOf(keys));
    const document = { value: this.#value, origin: this.anchor.resource.origin };
    const result = applyOperation(document, sourcedAt(operation), { isPartial: true });
    if (!(result instanceof Inapplicable)) this.#value = result;
  }

  #set(path: FieldPath, value: Json, writer: Field): void {
    if (path.length > 0) this.#value = withValueAt(this.#value, path, value, writer.origin);
  }

  #setItems(path: FieldPath, items: readonly Field[]): void {
    this.#value = withValueAt(this.#value, path, listFrom(items.map(sourcedAt)));
  }

  #remove(path: FieldPath): void {
    this.#deleted.add(idOf(path));
    const [parent, key] = [this.root.at(...path.slice(0, -1)), String(path.at(-1))];
    if (!isObject(parent.value) || childOf(parent.value, key) === undefined) return;
    const rest = copyContainer(parent.value);
    delete rest[key];
    this.#value = withValueAt(this.#value, parent.path, rest);
  }
}

const MAX_POINTER_DEPTH = 20;

const idOf = (path: FieldPath) => JSON.stringify(path.map(String));

export function documentKey(kind: string, name = ''): FieldPath {
  return ['documents', `${kind}/${name}`];
}

function placeOf(document: Field): FieldPath {
  const kind = document.at('kind').value;
  return typeof kind === 'string' ? documentKey(kind, String(document.at('name').value ?? '')) : [];
}

/** talhelper substitutes variables in patches, so its users double the dollar sign. */
function isDeletion(field: Field): boolean {
  return field.at('$patch').value === 'delete' || field.at('$$patch').value === 'delete';
}
