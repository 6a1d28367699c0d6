import { basename, dirname, join } from 'node:path';
import { fieldOf } from '../../core/field.ts';
import { isObject, type JsonObject, stringAt } from '../../core/json.ts';
import { originOf, type Sourced, withValueAt } from '../../core/origin.ts';
import type { Resource } from '../../core/resource.ts';
import type { Workspace } from '../../source/workspace.ts';
import { lazy, uniqueBy } from '../../util/collections.ts';
import { entriesOf } from '../read.ts';
import { filesReadByTemplates } from './chart/chart.ts';
import type { ChartRequest } from './release.ts';
import { type Layer, layerInFile } from './values.ts';

const VARIANT_VALUES = /^(?!values\.schema\.)(?:values[-_.](.+)|(.+)[-_.]values)\.ya?ml$/;
const PERSISTENCE = /^(?:persist(?:en(?:ce|t))?(?:Volume(?:Claim)?|Storage)?|pvc)$/i;
const PERSISTENCE_SWITCH = /^(?:persist(?:en(?:ce|t))?(?:Enabled)?|(?:enable|use)Persisten\w+)$/;

export interface ChartVariant {
  /** Absolute: its values file, or the chart's folder for its defaults. */
  readonly path: string;
  readonly request: ChartRequest;
}

/** What a chart's own Chart.yaml declares: a release named after it. */
export function requestForChart(directory: string, workspace: Workspace): ChartRequest | undefined {
  const document = workspace.file(join(directory, 'Chart.yaml')).documents[0];
  if (!document || !isObject(document.value)) return undefined;
  const { value, origin } = document;
  const name = stringAt(value, 'name') ?? basename(directory);
  const chart: Resource = {
    group: 'helm.sh',
    kind: 'Chart',
    name,
    namespace: undefined,
    value,
    origin,
    source: 'written',
  };
  return {
    at: fieldOf(chart, 'name'),
    name: name
      .toLowerCase()
      .replace(/[^a-z\d.-]+/g, '-')
      .slice(0, 53)
      .replace(/^\W+|\W+$/g, ''),
    namespace: undefined,
    chart: name,
    directory,
    layers: [],
  };
}

/** The ways to try a chart that nothing installs: its defaults, each values file beside them or in `ci`, and with persistence on. */
export function standaloneChart(directory: string, workspace: Workspace): ChartVariant[] {
  const request = requestForChart(directory, workspace);
  if (!request) return [];
  const variant = (path: string, layers: Layer[], assumption?: string) => ({
    path,
    request: { ...request, layers, isUninstalled: true, assumption },
  });
  const data = lazy(() => filesReadByTemplates(directory, workspace));
  const files = [join(directory, 'ci'), directory]
    .flatMap((folder) => entriesOf(folder, workspace).map(({ name }) => join(folder, name)))
    .filter((path) => VARIANT_VALUES.test(basename(path)) && !data().includes(path) && layerInFile(path, workspace));
  const defaults = join(directory, 'values.yaml');
  const switches = persistenceSwitches(layerInFile(defaults, workspace));
  return [
    variant(directory, []),
    // A file in `ci` is often a link to one beside the chart.
    ...uniqueBy(files, (path) => workspace.fs.realPath(path)).map((path) =>
      variant(path, [layerInFile(path, workspace)]),
    ),
    ...(switches ? [variant(defaults, [switches], 'the chart is installed with persistence switched on')] : []),
  ];
}

/** The environment that a values file is named after. Those in `ci` are for tests. */
export function environmentOf(valuesFile: string): string | undefined {
  const [, suffix, prefix] = VARIANT_VALUES.exec(basename(valuesFile)) ?? [];
  return basename(dirname(valuesFile)) === 'ci' ? undefined : (suffix ?? prefix);
}

/** Turns on each switch for persistence that the defaults leave off. */
function persistenceSwitches(defaults: Sourced | undefined): Layer {
  let value: JsonObject | undefined;
  const visit = (mapping: unknown, path: readonly string[]): void => {
    for (const [key, child] of isObject(mapping) ? Object.entries(mapping) : []) {
      const own = [...path, key];
      const isSwitch =
        key === 'enabled' ? path.slice(-2).some((each) => PERSISTENCE.test(each)) : PERSISTENCE_SWITCH.test(key);
      if (defaults && isSwitch && child === false) value = withValueAt(value ?? {}, own, true, originOf(defaults, own));
      visit(child, own);
    }
  };
  visit(defaults?.value, []);
  return defaults && value && { value, origin: defaults.origin };
}
