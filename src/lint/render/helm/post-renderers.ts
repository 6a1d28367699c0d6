import type { Field } from '../../core/field.ts';
import { holdsKey, holdsText } from '../../core/json.ts';
import { fileOf } from '../../core/origin.ts';
import type { Resource } from '../../core/resource.ts';
import { sourcedAt } from '../../core/sourced.ts';
import type { Contents, Gap } from '../../core/target.ts';
import type { Workspace } from '../../source/workspace.ts';
import { accumulationOf } from '../kustomize/accumulation.ts';
import { finish } from '../kustomize/finish.ts';
import { applyMerge, applyPatch } from '../kustomize/patches.ts';
import { setImage } from '../kustomize/transformers.ts';
import { Trace } from '../trace.ts';
import type { ChartContents } from './release.ts';

const MATTERS_TO_STORAGE =
  /strategy|replicas|volume|claim|storage|accessMode|affinity|node(?:Selector|Name)|toleration|securityContext|parameters|Policy|Ceph|\benv\b|delete/i;

/** A chart's objects after the patches of its installer. Those are written for what helm renders, and fit no model of it. */
export function postRendered(
  chart: ChartContents,
  postRenderers: Field | undefined,
  workspace: Workspace,
  trace: Trace,
): ChartContents {
  if (!postRenderers?.isSet) return chart;
  const patched = chart.reading.how === 'rendered' && kustomized(chart, postRenderers, workspace);
  return patched ? { ...chart, ...patched } : withoutPatched(chart, postRenderers, trace);
}

/** Undefined unless every patch could be applied. */
function kustomized(chart: Contents, postRenderers: Field, workspace: Workspace): Contents | undefined {
  const built = accumulationOf(chart, true);
  // Most templates leave the namespace to the release, and a patch names an object as it is rendered.
  built.entries = built.entries.map((entry) => ({ ...entry, former: [{ ...entry.resource, namespace: undefined }] }));
  const step = { workspace, directory: workspace.root, trace: new Trace(), built };
  for (const renderer of postRenderers.items()) {
    const listed = (key: string) => renderer.at('kustomize', key).items();
    for (const item of listed('patchesStrategicMerge')) applyMerge(sourcedAt(item), item, undefined, step);
    for (const item of [...listed('patches'), ...listed('patchesJson6902')]) applyPatch(item, step);
    for (const item of listed('images')) setImage(item, step);
  }
  return step.trace.problems.length + step.trace.unchecked.length > 0 ? undefined : finish(built);
}

/** An object whose storage a patch may change becomes a gap. */
function withoutPatched(expansion: ChartContents, postRenderers: Field, trace: Trace): ChartContents {
  const kinds = postRenderers.items().flatMap(kindsPatchedBy);
  const isPatched = ({ kind }: Resource) => kinds.some((each) => each === kind || each === undefined);
  const patched = expansion.resources.filter(isPatched);
  if (patched.length === 0) return expansion;
  const reason = `the post-renderers of release ${postRenderers.resource.name} were not applied`;
  trace.unchecked.push({ reason, path: fileOf(postRenderers), isStorage: expansion.reading.hasStorage });
  const gaps = patched.map(
    ({ kind, name, namespace }): Gap => ({
      reason,
      kinds: [kind === 'StatefulSet' ? 'PersistentVolumeClaim' : kind],
      namespace,
      names: (other) => other.includes(name),
    }),
  );
  return {
    resources: expansion.resources.filter((resource) => !isPatched(resource)),
    gaps: [...expansion.gaps, ...gaps],
    reading: { ...expansion.reading, how: 'unread', obstacle: 'post-renderers' },
  };
}

/** Undefined stands for any kind. */
function kindsPatchedBy(renderer: Field): (string | undefined)[] {
  return ['patches', 'patchesStrategicMerge', 'patchesJson6902']
    .flatMap((key) => renderer.at('kustomize', key).items())
    .filter(({ value }) => holdsKey(value, MATTERS_TO_STORAGE) || holdsText(value, MATTERS_TO_STORAGE))
    .map((patch) => {
      const written = patch.at('target', 'kind').string() ?? patch.at('kind').string();
      const kind = written ?? /^kind: *(\w+)/m.exec(String(patch.at('patch').value))?.[1];
      return kind && /^\w+$/.test(kind) ? kind : undefined;
    });
}
