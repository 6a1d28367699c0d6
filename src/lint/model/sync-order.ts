import type { Field } from '../core/field.ts';
import type { Resource } from '../core/resource.ts';
import { annotationOf, listIn } from './delivery.ts';
import type { Cluster } from './types.ts';

/** When Helm or Argo CD creates an object in a first installation. */
export interface SyncStep {
  /** -1 for a hook that runs before the ordinary objects, 1 for one that runs after them. */
  readonly phase: number;
  readonly wave: number;
  /** The annotation that says so. Not set for an ordinary object. */
  readonly field: Field;
  readonly title: string;
}

const PHASES = new Map([
  ['pre-install', -1],
  ['PreSync', -1],
  ['Sync', 0],
  ['post-install', 1],
  ['PostSync', 1],
]);

/** Undefined when it is not known, and for hooks that take no part in an installation. */
export function stepOf(resource: Resource): SyncStep | undefined {
  const annotationFor = (argo: string, helm: string) => {
    const field = annotationOf(resource, `argocd.argoproj.io/${argo}`);
    return field.isSet ? field : annotationOf(resource, `helm.sh/${helm}`);
  };
  const [hook, waveField] = [annotationFor('hook', 'hook'), annotationFor('sync-wave', 'hook-weight')];
  const wave = Number(waveField.value ?? 0);
  if (hook.isUnknown || !Number.isInteger(wave)) return undefined;
  if (!hook.isSet) return { phase: 0, wave, field: waveField, title: `sync wave ${wave}` };
  const [name, phase] = [...PHASES].find(([known]) => listIn(hook).includes(known)) ?? [];
  const title = `a ${name} hook${waveField.isSet ? ` of weight ${wave}` : ''}`;
  return phase === undefined ? undefined : { phase, wave, field: hook, title };
}

/** Equal for the objects that one installation or one sync creates. */
export function installerOf({ appliedBy, release, owner }: Resource): object | undefined {
  return appliedBy?.tool === 'argo' ? appliedBy.by : (release ?? owner);
}

export function isBefore(a: SyncStep, b: SyncStep): boolean {
  return (a.phase - b.phase || a.wave - b.wave) < 0;
}

/** The entries of Argo CD's own ConfigMap, where that is in these files. */
export function argoSettings(cluster: Cluster): [key: string, field: Field][] {
  return cluster.object('', 'ConfigMap', 'argocd-cm')?.entries('data') ?? [];
}
