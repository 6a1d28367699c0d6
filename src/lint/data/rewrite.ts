import { childOf, type FieldPath, type Json, type JsonObject, type Key, setOwn } from './json.ts';
import { attribute, copyContainer, type Origin, originOf, type Sourced } from './origin.ts';

/** A string's new value, and the place that supplied it if that is not where the string is written. */
type Rewriter = (text: string) => { readonly value: Json; readonly origin?: Origin | undefined };

/** Rewrites each string and key that holds `mark`, sharing all that is unchanged. */
export function rewriteStrings(root: Sourced, mark: string, rewrite: Rewriter): Json {
  const path: Key[] = [];
  const here = (key: Key): Origin => originOf(root, [...path, key] as FieldPath);

  function visit(container: Json): Json {
    if (typeof container !== 'object' || container === null || !holds(container, mark)) return container;
    const isList = Array.isArray(container);
    let copy: JsonObject | undefined;
    for (const name of Object.keys(container)) {
      const key = isList ? Number(name) : name;
      const child = childOf(container, key) ?? null;
      const rewritten = typeof child === 'string' && child.includes(mark) ? rewrite(child) : undefined;
      path.push(key);
      const value = rewritten ? rewritten.value : visit(child);
      path.pop();
      const newName = name.includes(mark) ? String(rewrite(name).value) : name;
      if (value === child && newName === name) continue;
      copy ??= copyContainer(container) as JsonObject;
      if (newName !== name) delete copy[name];
      setOwn(copy, newName, value);
      if (newName !== name) attribute(copy, newName, here(key));
      else if (rewritten?.origin) attribute(copy, key, { ...rewritten.origin, replaces: here(key) });
    }
    return copy ?? container;
  }

  return visit(root.value);
}

/** Most of a document has no mark, and this finds that out without allocating. */
function holds(value: Json | undefined, mark: string): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'string' && value.includes(mark);
  if (Array.isArray(value)) return value.some((item) => holds(item, mark));
  for (const key in value) if (key.includes(mark) || holds(value[key], mark)) return true;
  return false;
}
