import { type Json, type JsonObject, type Key, setOwn } from './json.ts';
import { attribute, copyContainer, type Origin, originOf, type Sourced } from './origin.ts';

/** A string's new value, and the place that supplied it if that is not where the string is written. */
type Rewriter = (text: string) => { readonly value: Json; readonly origin?: Origin | undefined };

/** Rewrites each string and key that holds `mark`, sharing all that is unchanged. */
export function rewriteStrings(root: Sourced, mark: string, rewrite: Rewriter): Json {
  const path: Key[] = [];
  const here = (key: Key): Origin => originOf(root, path.concat(key));

  function visit(container: Json): Json {
    if (typeof container !== 'object' || container === null) return container;
    const isList = Array.isArray(container);
    let copy: JsonObject | undefined;
    for (const [name, child] of Object.entries(container)) {
      const key = isList ? Number(name) : name;
      const rewritten = typeof child === 'string' && child.includes(mark) ? rewrite(child) : undefined;
      let value = rewritten ? rewritten.value : child;
      if (typeof child === 'object') {
        path.push(key);
        value = visit(child);
        path.pop();
      }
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
