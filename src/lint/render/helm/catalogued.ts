import { type Chart, data as charts } from '../../../generated/catalog/charts.ts';
import { holds, type Operand, type Scope } from '../../catalog/expression.ts';
import { descendants, type Field } from '../../core/field.ts';
import { isObject, type JsonObject } from '../../core/json.ts';
import type { Release } from '../../core/release.ts';
import { type Contents, combine } from '../../core/target.ts';
import { followRecipes } from '../recipes/recipe.ts';
import { passedOn, spread, UNKNOWN } from '../recipes/template.ts';
import { effectiveValues, fullnameOf } from './templates.ts';

export function findChart(name: string | undefined): Chart | undefined {
  return charts.find(({ names }) => name !== undefined && names.includes(name));
}

/** A driver makes much of its storage once it runs, so the catalogue knows more than its templates show. */
export function isDriverChart(name: string): boolean {
  const chart = findChart(name);
  return chart !== undefined && !chart.reads;
}

/** What a storage chart creates. `path` leads to its values when it is part of another chart. */
export function expandCatalogued(chart: Chart, release: Release, path: readonly string[] = []): Contents {
  const own = (release.hasHiddenValues ? {} : (chart.defaults ?? {})) as JsonObject;
  const defaults = path.reduceRight((inner, key) => ({ [key]: inner }), own);
  const values = effectiveValues(release, defaults).at(...path);
  const scope = scopeOf(chart, release, values);
  const doubt = `the values of release ${release.name} are not all known`;
  const created = followRecipes(chart.creates, { at: values, namespace: release.namespace, scope, doubt });
  const subcharts = (chart.subcharts ?? []).flatMap(({ chart: name, when }) => {
    const subchart = holds(when, scope) !== false && findChart(name);
    return subchart ? [expandCatalogued(subchart, release, [...path, name])] : [];
  });
  const gaps = (chart.mayCreate ?? [])
    .filter(({ when }) => holds(when, scope) !== false)
    .map(({ kinds, names }) => ({
      reason: `release ${release.name} may create it`,
      kinds,
      names: names ? (name: string) => new RegExp(names).test(name) : undefined,
    }));
  const resources = (chart.carries ?? [])
    .flatMap((path) => descendants(values, path))
    .flatMap((object) => passedOn(object, spread(object), release.namespace));
  return combine([created, ...subcharts, { resources, gaps }]);
}

function scopeOf({ names, fullnameLength }: Chart, release: Release, values: Field): Scope {
  const fullname = (holder: Field, chart = '') =>
    fullnameOf(
      release.name,
      holder.at('nameOverride').string() || chart,
      holder.at('fullnameOverride').string(),
      holder === values ? fullnameLength : undefined,
    );
  const facts: Record<string, Operand> = {
    name: release.name,
    namespace: release.namespace ?? UNKNOWN,
    major: release.version?.[0],
    provisioner: `cluster.local/${fullname(values, names[0])}`,
    fullname: fullname(values, names[0]),
  };
  return ([root, ...path]) => {
    const [fact = '', subchart] = path;
    if (root === 'release')
      return fact === 'fullname' && subchart ? fullname(values.at(subchart), subchart) : facts[fact];
    const field = values.at(...path);
    // Hidden values may set a key or add to a mapping. A list is replaced whole, so one in the files is complete.
    return release.hasHiddenValues && (!field.isSet || isObject(field.value)) ? UNKNOWN : field;
  };
}
