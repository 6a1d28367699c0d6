import type { Manifest } from './objects.ts';

type Path = readonly (string | number)[];

/** Fields that an object is valid without. */
const OPTIONAL = new Set([
  ...['affinity', 'nodeAffinity', 'podAffinity', 'podAntiAffinity', 'nodeSelector', 'nodeName', 'tolerations'],
  ...['strategy', 'updateStrategy', 'podManagementPolicy', 'ordinals', 'parallelism', 'completions'],
  ...['annotations', 'allowedTopologies', 'volumeBindingMode', 'volumeName', 'claimRef', 'taints', 'unschedulable'],
]);
/** Lists that are valid with any one of their entries. */
const CHOICES = new Set(['accessModes', 'nodeSelectorTerms', 'values']);
const POD_VOLUME_LISTS = new Set(['volumes', 'volumeClaimTemplates', 'volumeMounts', 'volumeDevices']);

/** Takes one simplifying step after another for as long as one keeps the scenario interesting. */
export async function shrink(
  scenario: readonly Manifest[],
  isInteresting: (candidate: readonly Manifest[]) => Promise<boolean>,
): Promise<readonly Manifest[]> {
  let [smallest, resumeAt] = [scenario, 0];
  for (;;) {
    const candidates = simplifications(smallest);
    // Steps that have just failed mostly fail again, so they are tried last.
    const order = candidates.map((_, offset) => (resumeAt + offset) % candidates.length);
    const previous = smallest;
    for (const index of order) {
      const candidate = candidates[index] ?? [];
      if (!(await isInteresting(candidate))) continue;
      [smallest, resumeAt] = [candidate, index];
      break;
    }
    if (smallest === previous) return smallest;
  }
}

/** Every scenario that is one step simpler and that the API server still accepts, the largest steps first. */
export function simplifications(scenario: readonly Manifest[]): Manifest[][] {
  const withoutObject = scenario.length > 1 ? scenario.map((_, index) => scenario.toSpliced(index, 1)).reverse() : [];
  const withSimplerObject = scenario.flatMap((object, index) =>
    simplerForms(object).map((simpler) => scenario.with(index, simpler)),
  );
  return [...withoutObject, ...withSimplerObject];
}

function simplerForms(object: Manifest): Manifest[] {
  const entries = [...entriesIn(object, [])];
  const without = (isDropped: (path: Path, value: unknown) => boolean) =>
    rewrite(object, (path, value) => (isDropped(path, value) ? undefined : value));
  const isVolumeEntry = (path: Path) => POD_VOLUME_LISTS.has(String(path.at(-2)));
  const volumeName = (entry: unknown) => {
    const { name, metadata } = entry as { name?: string; metadata?: { name: string } };
    return name ?? metadata?.name;
  };
  const volumes = new Set(entries.filter(([path]) => isVolumeEntry(path)).map(([, entry]) => volumeName(entry)));
  const forms = [...(volumes.size > 1 ? volumes : [])].map((name) =>
    without((path, entry) => isVolumeEntry(path) && volumeName(entry) === name),
  );
  for (const [path, value, siblings] of entries) {
    const isHere = (other: Path) => other.join('\0') === path.join('\0');
    if (isOptional(object, path) || (CHOICES.has(String(path.at(-2))) && siblings > 1)) forms.push(without(isHere));
    if (path.at(-1) === 'replicas' && Number(value) > 1) {
      forms.push(rewrite(object, (other, old) => (isHere(other) ? Number(value) - 1 : old)));
    }
  }
  return forms;
}

function isOptional(object: Manifest, path: Path): boolean {
  const key = String(path.at(-1));
  if (object.kind === 'PersistentVolume' && key === 'nodeAffinity') return !object.spec?.local;
  if (object.kind === 'PersistentVolumeClaim' && key === 'selector') return true;
  const isLabel = path.at(-2) === 'labels' && (object.kind === 'Node' || object.kind === 'PersistentVolume');
  return isLabel ? !key.endsWith('/hostname') : OPTIONAL.has(key);
}

function* entriesIn(value: unknown, path: Path): Generator<[path: Path, value: unknown, siblings: number]> {
  if (typeof value !== 'object' || value === null) return;
  const children = Object.entries(value);
  for (const [key, child] of children) {
    yield [[...path, key], child, children.length];
    yield* entriesIn(child, [...path, key]);
  }
}

/** A copy with each value replaced. What becomes undefined goes, and so does what that leaves empty. */
function rewrite(object: Manifest, replace: (path: Path, value: unknown) => unknown): Manifest {
  function copy(value: unknown, path: Path): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const kept = Object.entries(value)
      .map(([key, child]) => [key, copy(replace([...path, key], child), [...path, key])] as const)
      .filter(([, child]) => child !== undefined);
    if (kept.length === 0) return undefined;
    return Array.isArray(value) ? kept.map(([, child]) => child) : Object.fromEntries(kept);
  }
  return copy(object, []) as Manifest;
}
