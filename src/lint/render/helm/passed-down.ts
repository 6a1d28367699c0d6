import { basename, join } from 'node:path';
import { childOf, isObject, type Json, type JsonObject, setOwn } from '../../core/json.ts';
import { attribute, copyContainer, fileOf, type Sourced } from '../../core/origin.ts';
import type { Release } from '../../core/release.ts';
import type { Resource } from '../../core/resource.ts';
import { childAt, itemsOf, sourcedAt } from '../../core/sourced.ts';
import type { Workspace } from '../../source/workspace.ts';
import { addTo, cachePer, memoize, uniqueBy } from '../../util/collections.ts';
import { filesReadByTemplates } from './chart/chart.ts';
import { isLeftOpen } from './chart/lenient.ts';
import { type Layer, layerInFile, mergeLayers } from './values.ts';

/** A mapping in the values of the chart that renders Applications, or in a file that its templates read. */
interface Holder extends Sourced {
  /** The keys and the `name`s on the way to it. */
  readonly names: readonly unknown[];
  /** Its file is named after one of the chart's values, as that of the environment is. */
  readonly isChosen: boolean;
}

const indexes = cachePer<Release, Map<string, Holder[]>>();

/** Equal for equal values, and seldom for others. Hundreds of apps have the same keys. */
function signatureOf(key: string, value: Json | undefined): string {
  return `${key} ${typeof value === 'object' && value !== null ? sizeOf(value) : value}`;
}

const sizeOf = memoize((container: JsonObject | Json[]): number =>
  Object.values(container).reduce<number>(
    (sum, child) => sum + 1 + (typeof child === 'object' && child !== null ? sizeOf(child) : String(child).length),
    0,
  ),
);

function holdersBySignature({ directory, values }: Release, workspace: Workspace): Map<string, Holder[]> {
  const holders = new Map<string, Holder[]>();
  const visit = (parent: Sourced, above: readonly unknown[], isChosen: boolean): void => {
    const names = [...above, childOf(parent.value, 'name')];
    const holder = { value: parent.value, origin: parent.origin, names, isChosen };
    for (const item of itemsOf(parent)) visit(item, above, isChosen);
    for (const key of isObject(parent.value) ? Object.keys(parent.value) : []) {
      const value = childOf(parent.value, key);
      addTo(holders, signatureOf(key, value), holder);
      if (typeof value === 'object') visit(childAt(parent, key) as Sourced, [...names, key], isChosen);
    }
  };
  const defaults = directory ? layerInFile(join(directory, 'values.yaml'), workspace) : undefined;
  const merged = mergeLayers([...(defaults ? [defaults] : []), sourcedAt(values)]);
  if (merged) visit(merged, [], false);
  const words = values.children().map(({ value }) => value);
  for (const path of directory ? filesReadByTemplates(directory, workspace) : []) {
    const layer = layerInFile(path, workspace);
    if (layer)
      visit(
        layer,
        [],
        basename(path)
          .split(/[-_.]/)
          .some((word) => words.includes(word)),
      );
  }
  return holders;
}

/**
 * The inline values of an Application. If a chart renders it, they lead back to where that chart has them, and are
 * incomplete where the chart's own are.
 */
export function passedDown(layer: Layer, application: Resource, workspace: Workspace): Layer[] {
  const { release, name } = application;
  if (!layer || !release || application.source !== 'rendered') return [layer];
  const holders = indexes(release, '', () => holdersBySignature(release, workspace));
  const sources: Sourced[] = [];

  const trace = (mapping: JsonObject): JsonObject => {
    const traced = copyContainer(mapping);
    const matches = Object.entries(mapping).map(([key, value]) => ({
      key,
      value,
      equal: holders.get(signatureOf(key, value))?.filter((holder) => isSame(childOf(holder.value, key), value)) ?? [],
    }));
    // Many apps have equal settings. The source is the mapping under this app's name, and then the one most alike.
    const ranks = new Map<Holder, number>();
    for (const holder of matches.flatMap(({ equal }) => equal))
      ranks.set(
        holder,
        (ranks.get(holder) ?? (holder.isChosen || holder.names.includes(name) ? matches.length : 0)) + 1,
      );
    const rankOf = (holder: Holder) => ranks.get(holder) ?? 0;
    for (const { key, value, equal } of matches) {
      const best = equal.reduce((a, b) => (a && rankOf(a) >= rankOf(b) ? a : b), equal[0]);
      const isChance = typeof value !== 'object' && equal.length > 1 && best && rankOf(best) === 1;
      const source = best && !isChance ? childAt(best, key) : undefined;
      if (source) {
        sources.push(source);
        attribute(traced, key, source.origin);
      }
      setOwn(traced, key, source ? source.value : isObject(value) ? trace(value) : value);
    }
    return traced;
  };
  const own = isObject(layer.value) ? { value: trace(layer.value), origin: layer.origin } : layer;
  const lacksValues = () =>
    sources.some(({ value }) => value === null || value === '') ||
    isLeftOpen(application) ||
    (holders.size === 0 && application.origin.document.file.text.includes('.Values'));
  const isOpen = release.hasHiddenValues || (release.isUninstalled && release.files.length === 0 && lacksValues());
  // Empty layers make those files count among the release's own.
  const files = uniqueBy(sources, fileOf).map(({ origin }) => ({ value: null, origin }));
  return [...(isOpen ? [undefined] : []), ...files, own];
}

/** Several times sooner than Node's own test, which counts for hundreds of apps with the same keys. */
function isSame(a: Json | undefined, b: Json | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (Array.isArray(a) !== Array.isArray(b) || sizeOf(a) !== sizeOf(b)) return false;
  for (const key in a) if (!isSame((a as JsonObject)[key], (b as JsonObject)[key])) return false;
  return true;
}
