import { Field } from '../../../core/field.ts';
import { childOf, type FieldPath, formatPath, isObject, startsWithPath, valueAt } from '../../../core/json.ts';
import { withValueAt } from '../../../core/origin.ts';
import type { IgnoredValue, Release } from '../../../core/release.ts';
import { escapeRegExp } from '../../../core/text.ts';
import { firstBy, memoize, uniqueBy } from '../../../util/collections.ts';
import { listOf, nearMiss } from '../../../util/words.ts';
import { type Chart, partsOf, templatesOf } from './chart.ts';
import { type Mark, markOf, type Probe, STORAGE_CONTEXT, storageSettingsIn, subjectOf } from './markers.ts';
import { type ChartValues, defaultsOf, type Setting, settingsIn } from './values.ts';

/** Why a value may have no effect, to be tried with one more render. */
interface Suspicion {
  readonly setting: Setting;
  /** The switch beside it that is off, or the outermost of its keys that the chart does not know. */
  readonly key: FieldPath;
  readonly isSwitch: boolean;
  /** The keys that may have been meant, best first. */
  readonly meant: readonly FieldPath[];
}

const MOST_MEANT = 12;

/** The storage values that the user gives a chart. A chart's own defaults are not given, but a parent's for it are. */
export function givenSettings({ written, chart: top }: ChartValues): Setting[] {
  const settings = written.flatMap(({ keys, values }, index) => {
    const all = storageSettingsIn(values.value).map(({ path, value }) => ({ path: [...keys, ...path], value }));
    const isBelow = ({ path }: Setting) => partAt(top, path).keys.length > keys.length;
    return index === 0 ? all : all.filter(isBelow);
  });
  return firstBy(settings, ({ path }) => String(path));
}

/** Those of the settings that reach nothing although they plainly should. One of a component that is off is left alone. */
export function ignoredAmong(
  settings: readonly Setting[],
  first: Probe,
  probe: (marks: readonly Mark[]) => Probe,
  values: ChartValues,
  release: Release,
): IgnoredValue[] {
  const suspicions = settings
    .filter(({ path }) => first.reaches(path) === false && !isMeantToBeIdle(path, values))
    .flatMap(
      (setting) => unknownKey(setting, values) ?? (release.hasHiddenValues ? [] : switchedOff(setting, values)) ?? [],
    );
  const distinct = firstBy(suspicions, ({ key }) => String(key));
  const whereMeant = ({ setting, key }: Suspicion, meant: FieldPath) => [...meant, ...setting.path.slice(key.length)];
  const second = probe(
    distinct.flatMap((each): Mark[] =>
      each.isSwitch
        ? [markOf(each.setting), { path: each.key, marked: () => true }]
        : each.meant.map((meant) => markOf({ ...each.setting, path: whereMeant(each, meant) })),
    ),
  );
  return distinct.flatMap((each): IgnoredValue | [] => {
    const { setting, key, isSwitch } = each;
    if (isSwitch) {
      const at = fieldAt(setting.path, values, release);
      const cause = `ignores ${formatPath(setting.path)} while ${formatPath(key)} is false, as it is by default`;
      return second.reaches(setting.path)
        ? { at, cause, help: `Set ${formatPath(key)} to true, or remove the setting.` }
        : [];
    }
    const live = each.meant.filter((path) => second.reaches(whereMeant(each, path)));
    const meant = live.length > 0 ? live : each.meant.slice(0, 1);
    // Some set a value under both its old key and its new one.
    const isCovered = meant.some(
      (path) => String(valueAt(values.given.value, whereMeant(each, path))) === String(setting.value),
    );
    const help =
      meant.length > 0
        ? `Move it to where the chart looks: ${listOf(meant.slice(0, 3).map(formatPath), 'or')}.`
        : "Look up the key in the chart's values.yaml.";
    return isCovered ? [] : { at: fieldAt(key, values, release), cause: `does not read ${formatPath(key)}`, help };
  });
}

/** Switches for persistence that are on where the chart has none, while the one that it has stays off. */
export function misplacedSwitches(values: ChartValues, release: Release): IgnoredValue[] {
  return settingsIn(values.given.value, (key) => key === 'enabled')
    .filter(
      ({ path, value }) => value === true && /^persisten/.test(String(path.at(-2))) && !isMeantToBeIdle(path, values),
    )
    .flatMap((setting) => {
      const { key = [], meant = [] } = unknownKey(setting, values) ?? {};
      const own = meant.find((path) => valueAt(values.all(), [...path, ...setting.path.slice(key.length)]) === false);
      if (!own) return [];
      const help = `Move it to where the chart looks: ${formatPath(own)}.`;
      return { at: fieldAt(key, values, release), cause: `does not read ${formatPath(key)}`, help };
    });
}

function partAt(top: Chart, path: FieldPath): { chart: Chart; keys: string[] } {
  return partsOf(top).findLast(({ keys }) => startsWithPath(path, keys)) ?? { chart: top, keys: [] };
}

/** Switched off by the user, a holder of YAML anchors, shared by all charts, or for a dependency that was not rendered. */
function isMeantToBeIdle(path: FieldPath, values: ChartValues): boolean {
  const { chart, keys } = partAt(values.chart, path);
  const first = String(path[keys.length]);
  const isOff = (_: unknown, depth: number) =>
    valueAt(values.given.value, [...path.slice(0, depth), 'enabled']) === false;
  return /^(?:[._]|x-|global$)/.test(first) || chart.dependencies.some(({ key }) => key === first) || path.some(isOff);
}

/** The templates that get a chart's values: its own, and those of its libraries. */
const textSeeing = memoize((chart: Chart) =>
  partsOf(chart)
    .filter((part) => part.chart === chart || part.chart.metadata.type === 'library')
    .flatMap((part) => [...templatesOf(part.chart).values()])
    .join('\n'),
);

function unknownKey(setting: Setting, values: ChartValues): Suspicion | undefined {
  const { path } = setting;
  const { chart, keys } = partAt(values.chart, path);
  const defaults = defaultsOf(chart);
  const own = path.slice(keys.length);
  const depth = own.findIndex((_, index) => valueAt(defaults, own.slice(0, index + 1)) === undefined);
  const holder = valueAt(defaults, own.slice(0, depth));
  // A chart passes on whatever is put in a mapping that it leaves empty.
  if (depth === -1 || (depth > 0 && !(isObject(holder) && Object.keys(holder).length > 0))) return undefined;
  const name = String(own[depth]);
  const parent = depth === 0 ? 'Values' : `(?:${escapeRegExp(String(own[depth - 1]))}|[\\s(]|\\$\\w+)`;
  if (new RegExp(`${parent}\\.${escapeRegExp(name)}\\b`).test(textSeeing(chart))) return undefined;

  const siblings = Object.keys(isObject(holder) ? holder : {});
  const subject = subjectOf(name);
  const renamed = siblings.filter(
    (other) =>
      other === nearMiss(name, siblings) ||
      (subject
        ? subjectOf(other) === subject
        : STORAGE_CONTEXT.test(name) && STORAGE_CONTEXT.test(other) && isObject(childOf(holder, other))),
  );
  const beside =
    subject === 'StorageClass' ? ['storageClass', 'storageClassName'].filter((other) => other !== name) : [];
  const key = path.slice(0, keys.length + depth + 1);
  const shared = (other: FieldPath) => other.findIndex((each, index) => each !== key[index]);
  const nesting = (other: FieldPath) => partAt(values.chart, other).keys.length;
  const moved = settingsIn(defaultsOf(values.chart), (other) => other === name)
    .map((each) => each.path)
    .filter((other) => other.every((each) => typeof each === 'string'))
    .sort((a, b) => shared(b) - shared(a) || nesting(a) - nesting(b) || a.length - b.length);
  const near = [...renamed, ...beside].map((other) => [...key.slice(0, -1), other]);
  const meant = uniqueBy(subject ? [...near, ...moved] : [...moved, ...near], String).slice(0, MOST_MEANT);
  // A chart of Secrets or routes is often handed the values of the app that it accompanies.
  const hasNoUse = meant.length + chart.dependencies.length === 0 && !/\bcontainers:|claim/i.test(textSeeing(chart));
  return hasNoUse ? undefined : { setting, key, isSwitch: false, meant };
}

/** Only a switch of the storage itself counts: one of a whole component is off for its own reasons. */
function switchedOff(setting: Setting, values: ChartValues): Suspicion | undefined {
  const key = setting.path
    .map((_, depth) => [...setting.path.slice(0, depth), 'enabled'])
    .findLast((path) => STORAGE_CONTEXT.test(String(path.at(-2))) && valueAt(values.all(), path) === false);
  const { keys } = partAt(values.chart, setting.path);
  const isChosen = values.written.some(
    (layer) =>
      layer.keys.length < keys.length && key && valueAt(layer.values.value, key.slice(layer.keys.length)) === false,
  );
  return key && !isChosen ? { setting, key, isSwitch: true, meant: [] } : undefined;
}

function fieldAt(path: FieldPath, values: ChartValues, { resource }: Release): Field {
  const keys = ['values', ...path];
  const value = withValueAt(resource.value, keys, valueAt(values.all(), path) ?? null, values.originAt(path));
  return new Field({ ...resource, value }, keys);
}
