import { isObject, type Json } from '../../../core/json.ts';
import { isClusterScoped } from '../../../core/kinds.ts';
import type { Origin } from '../../../core/origin.ts';
import type { Release } from '../../../core/release.ts';
import { type Contents, combine, type Gap } from '../../../core/target.ts';
import { isUnresolved } from '../../../core/unresolved.ts';
import type { Rendered } from '../../../source/helm/output.ts';
import { resourcesIn } from '../../../source/manifests.ts';
import { type Chart, partsOf, templatesOf } from './chart.ts';
import { hasLookups, spansOnLookup } from './lookups.ts';
import { type Sources, type Template, Traced } from './trace.ts';

/** Stands for a namespace that is decided at install time. */
export const ANY_NAMESPACE = 'kvlint-any-namespace';

/** A name that a generator or a variable fills in gets a valid one in its place, which still tells it from others. */
export function nameForHelm({ name }: Release): string {
  if (!isUnresolved(name)) return name;
  return ['any', ...(name.toLowerCase().match(/[a-z\d]+/g) ?? [])].join('-').slice(0, 53).replace(/-$/, '');
}

/** Under its real name, a release may create or use objects that go by other names here. */
function behindName({ name, namespace }: Release): Gap[] {
  const reason = `the name of release ${name} is not resolved`;
  return isUnresolved(name)
    ? [
        { reason, kinds: ['PersistentVolumeClaim', 'ConfigMap'], namespace },
        { reason, kinds: ['PersistentVolume'] },
      ]
    : [];
}

export function objectsIn({ documents }: Rendered, sources: Sources, release: Release): Contents {
  const top = sources.values.chart;
  const missing = sources.values.missing();
  const owner = top.directory ? undefined : release.resource;
  const parts = documents.map(({ template: name, value: rendered }): Partial<Contents> => {
    const value = inNamespace(rendered, release.namespace);
    const template = templateAt(top, name, [], top.directory ? undefined : release.at.origin);
    const absent = missing.find(
      (dependency) =>
        template.chart.dependencies.includes(dependency) &&
        templatesOf(template.chart).get(template.path)?.includes(`.Values.${dependency.key}.`),
    );
    const document = new Traced(value, template, sources);
    const resources = resourcesIn({ value, origin: { document, path: [] } });
    if (!absent) return { resources: resources.map((object) => ({ ...object, source: 'rendered', owner })) };
    const reason = `${name} of chart ${top.name} needs the defaults of ${absent.name}, which is not in these files`;
    return {
      gaps: [{ reason, kinds: resources.map(({ kind }) => (kind === 'StatefulSet' ? 'PersistentVolumeClaim' : kind)) }],
    };
  });
  return combine([...parts, { gaps: [...behindLookups(top, release), ...behindName(release)] }]);
}

/** Follows `charts/<key>/…` down to the template. The place of a packed dependency is its entry in the Chart.yaml. */
export function templateAt(chart: Chart, name: string, keys: string[], installedAt: Origin | undefined): Template {
  const [, key = '', rest = ''] = /^charts\/([^/]+)\/(.+)$/.exec(name) ?? [];
  const index = chart.dependencies.findIndex((dependency) => dependency.key === key);
  const below = chart.dependencies[index]?.chart;
  if (!below) return { chart, keys, path: chart.files.has(name) ? name : 'Chart.yaml', installedAt };
  const document = below.directory ? undefined : chart.source('Chart.yaml').documents[0];
  return templateAt(
    below,
    rest,
    [...keys, key],
    installedAt ?? (document && { document, path: ['dependencies', index] }),
  );
}

function inNamespace(object: Json, namespace: string | undefined): Json {
  if (!isObject(object)) return object;
  const { kind, items, metadata } = object;
  if (Array.isArray(items) && String(kind).endsWith('List'))
    return { ...object, items: items.map((item) => inNamespace(item, namespace)) };
  if (!isObject(metadata)) return object;
  const { namespace: own, ...rest } = metadata;
  const isOwn = own && typeof own === 'string' && own !== ANY_NAMESPACE;
  const meant = isClusterScoped(String(kind)) ? undefined : isOwn ? own : namespace;
  return meant === own ? object : { ...object, metadata: meant === undefined ? rest : { ...rest, namespace: meant } };
}

/** Objects that a chart writes only once it has found something in the cluster. */
function behindLookups(top: Chart, { name, namespace }: Release): Gap[] {
  if (!hasLookups(top)) return [];
  const kinds = partsOf(top).flatMap(({ chart, keys }) =>
    [...templatesOf(chart)].flatMap(([path, text]) =>
      [...text.matchAll(/^kind: *(PersistentVolume(?:Claim)?|StorageClass)\b/gm)].flatMap(({ 1: kind = '', index }) => {
        const spans = spansOnLookup(top, () => ({ path, text }), `${keys}/${path}`);
        return spans.some(({ start, end }) => start < index && index < end) ? kind : [];
      }),
    ),
  );
  const reason = `release ${name} may create it, depending on what its chart finds in the cluster`;
  return kinds.map((kind) => ({ reason, kinds: [kind], namespace: isClusterScoped(kind) ? undefined : namespace }));
}
