import { createHash } from 'node:crypto';
import { pack } from '../../../source/helm/archive.ts';
import type { Package } from '../../../source/helm/helm.ts';
import { cachePer, lazy, memoize, unique } from '../../../util/collections.ts';
import { type Chart, partsOf, textOfTemplates } from './chart.ts';
import { type File, type Leniency, STAND_IN_WORDS, withLeniency } from './lenient.ts';

/** A text in the templates, and what takes its place. */
export type Replacement = readonly [text: string, by: string];

// A schema may refer to others by address, which helm would fetch. A lock file would ask for what was taken out.
const LEFT_OUT = /^(?:Chart\.(?:yaml|lock)|requirements\.(?:yaml|lock)|values\.schema\.json)$/;
const ALWAYS_READ = /^(?:values\.yaml$|templates\/)/;

const READS_FILE = /\.Files(?:\.(?:Get|GetBytes|Lines|Glob) +(?:\(printf +)?"([\w./-]*))?/g;

/** How the paths start that a template may read. One that is computed may be any. */
const prefixesIn = (text: string) => unique(Array.from(text.matchAll(READS_FILE), ([, prefix = '']) => prefix));

const prefixesOf = memoize((chart: Chart) =>
  prefixesIn([textOfTemplates(chart), ...partsOf(chart).map((part) => part.chart.files.get('values.yaml')?.())].join()),
);

const packages = cachePer<Chart, Package>();

/** Holds only what can affect the output, so that editing one environment's values file leaves the others' renders valid. */
export function packageOf(
  chart: Chart,
  values: string,
  replacements: readonly Replacement[],
  leniency: Leniency,
): Package {
  const read = [...prefixesOf(chart), ...prefixesIn(values)];
  return packages(chart, JSON.stringify([read, replacements, leniency]), () => {
    const edited = (path: string, content: Buffer) =>
      replacements.length > 0 && /(?:^|\/)templates\//.test(path)
        ? Buffer.from(replacements.reduce((text, [old, by]) => text.replaceAll(old, () => by), content.toString()))
        : content;
    const files = filesOf(chart, '', read).map(([path, content]): File => [path, edited(path, content)]);
    const hash = createHash('sha256').update(leniency);
    for (const [path, content] of files) hash.update(`\0${path}\0${content.length}\0`).update(content);
    return {
      name: chart.name,
      digest: hash.digest('hex'),
      archive: lazy(() => pack(withLeniency(files, leniency))),
      text: lazy(() => [STAND_IN_WORDS, ...files.flat()].join('\n')),
      spells: (text) => textOfTemplates(chart).includes(text),
    };
  });
}

function filesOf(chart: Chart, prefix: string, read: readonly string[]): File[] {
  const dependencies = chart.dependencies.flatMap(({ entry, chart: found }) =>
    entry && found ? { ...entry, version: found.metadata.version } : [],
  );
  const metadata = JSON.stringify({ ...chart.metadata, kubeVersion: undefined, dependencies });
  const own = [...chart.files].filter(
    ([path]) => ALWAYS_READ.test(path) || (!LEFT_OUT.test(path) && read.some((start) => path.startsWith(start))),
  );
  const below = unique(chart.dependencies.flatMap((dependency) => dependency.chart ?? []));
  return [
    [`${prefix}Chart.yaml`, Buffer.from(metadata)],
    ...own.map(([path, content]): File => [prefix + path, content()]),
    ...below.flatMap((each, index) => filesOf(each, `${prefix}charts/${index}/`, read)),
  ];
}
