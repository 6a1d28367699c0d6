import type { Field } from '../../core/field.ts';
import { fileOf } from '../../core/origin.ts';
import type { Resource } from '../../core/resource.ts';
import type { Gap } from '../../core/target.ts';
import type { Trace } from '../trace.ts';
import type { ChartContents } from './release.ts';

const MATTERS_TO_STORAGE =
  /strategy|replicas|volume|claim|storage|accessMode|affinity|node(?:Selector|Name)|toleration|securityContext|parameters|Policy|Ceph|\benv\b|delete/i;

/** Post-renderers are not applied, so an object whose storage they may change becomes a gap. */
export function withoutPatched(
  expansion: ChartContents,
  postRenderers: Field | undefined,
  trace: Trace,
): ChartContents {
  const kinds = postRenderers?.items().flatMap(kindsPatchedBy) ?? [];
  const isPatched = ({ kind }: Resource) => kinds.some((each) => each === kind || each === undefined);
  const patched = expansion.resources.filter(isPatched);
  if (!postRenderers || patched.length === 0) return expansion;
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
    .filter(({ value }) => MATTERS_TO_STORAGE.test(JSON.stringify(value)))
    .map((patch) => {
      const written = patch.at('target', 'kind').string() ?? patch.at('kind').string();
      const kind = written ?? /^kind: *(\w+)/m.exec(String(patch.at('patch').value))?.[1];
      return kind && /^\w+$/.test(kind) ? kind : undefined;
    });
}
