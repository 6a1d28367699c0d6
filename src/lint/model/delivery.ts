import { type Field, fieldOf } from '../core/field.ts';
import { type FieldPath, pointerKeys } from '../core/json.ts';
import type { Applier, Resource } from '../core/resource.ts';
import { isUnresolved } from '../core/unresolved.ts';
import { patchTarget } from '../render/kustomize/select.ts';

// What Flux, Argo CD and Helm do with an object. Each reads only its own marks. Where the files do not say which tool
// applies an object, a mark is the best sign of it, so all of them count.

const FLUX = 'kustomize.toolkit.fluxcd.io';
const ARGO_OPTIONS = 'argocd.argoproj.io/sync-options';
const HELM_POLICY = 'helm.sh/resource-policy';
const ARGO_FINALIZER = 'resources-finalizer.argocd.argoproj.io';

/** What becomes of an object that has left the files. `unknown`: a variable decides. */
export interface Fate {
  readonly outcome: 'deleted' | 'kept' | 'unknown';
  /** What else must happen before it is deleted, as a clause. */
  readonly condition?: string | undefined;
  /** The annotation that would have kept it. */
  readonly mark: string;
}

export function annotationOf(resource: Resource, key: string): Field {
  return fieldOf(resource, 'metadata', 'annotations', key);
}

export function listIn(field: Field): string[] {
  const items = field.string()?.split(',') ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}

const mayBeBy = ({ appliedBy }: Resource, ...tools: Applier['tool'][]) => !appliedBy || tools.includes(appliedBy.tool);

/** The spec of the Kustomization or Application that applies the object, if that is of this tool. */
export function applierSpecOf({ appliedBy }: Resource, tool: Applier['tool']): Field | undefined {
  return appliedBy?.tool === tool ? fieldOf(appliedBy.by, 'spec') : undefined;
}

const fluxPrefixOf = ({ appliedBy }: Resource) => (appliedBy?.by.kind === 'ResourceSet' ? appliedBy.by.group : FLUX);

/** Flux takes its marks from annotations and labels alike. */
function fluxMarks(resource: Resource, ...keys: string[]): Field[] {
  const marksFor = (key: string) =>
    ['annotations', 'labels'].map((map) => fieldOf(resource, 'metadata', map, `${fluxPrefixOf(resource)}/${key}`));
  return mayBeBy(resource, 'flux') ? keys.flatMap(marksFor) : [];
}

function hasFluxMark(resource: Resource, key: string, ...values: string[]): boolean {
  return fluxMarks(resource, key).some((mark) => values.includes(mark.string()?.toLowerCase() ?? ''));
}

/** The value of an Argo CD sync option. The object's own overrides that of its Application. */
export function syncOptionOf(resource: Resource, name: string, spec = applierSpecOf(resource, 'argo')) {
  if (!mayBeBy(resource, 'argo')) return undefined;
  const options = [...ownSyncOptions(resource), ...(spec?.strings('syncPolicy', 'syncOptions') ?? [])];
  return options.find((option) => option.startsWith(`${name}=`))?.slice(name.length + 1);
}

export function ownSyncOptions(resource: Resource): string[] {
  return mayBeBy(resource, 'argo') ? listIn(annotationOf(resource, ARGO_OPTIONS)) : [];
}

/** A hook is created anew for each run, and never pruned. Argo CD runs Helm's hooks too. */
function isHook(resource: Resource): boolean {
  return (
    (mayBeBy(resource, 'helm', 'argo') && annotationOf(resource, 'helm.sh/hook').isSet) ||
    (mayBeBy(resource, 'argo') && annotationOf(resource, 'argocd.argoproj.io/hook').isSet)
  );
}

function fateUnless(isKept: boolean, marks: readonly (Field | undefined)[], mark: string, condition?: string): Fate {
  const isOpen = marks.some((field) => isUnresolved(field?.value));
  return { outcome: isKept ? 'kept' : isOpen ? 'unknown' : 'deleted', mark, condition };
}

function underFlux(resource: Resource, isKeptByApplier: boolean, option?: Field): Fate {
  const isMarked =
    hasFluxMark(resource, 'prune', 'disabled') ||
    hasFluxMark(resource, 'reconcile', 'disabled') ||
    hasFluxMark(resource, 'ssa', 'ignore');
  const marks = [...fluxMarks(resource, 'prune', 'reconcile', 'ssa'), option];
  return fateUnless(isMarked || isKeptByApplier, marks, `${fluxPrefixOf(resource)}/prune: disabled`);
}

function underHelm(resource: Resource): Fate {
  const policy = annotationOf(resource, HELM_POLICY);
  return fateUnless(policy.value === 'keep' || isHook(resource), [policy], `${HELM_POLICY}: keep`);
}

function underArgo(resource: Resource, option: 'Prune' | 'Delete', spec: Field | undefined, isKept: boolean): Fate {
  const value = syncOptionOf(resource, option, spec);
  const automated = spec?.at('syncPolicy', 'automated');
  const isLeft = option === 'Prune' && automated?.isSet && automated.at('prune').value !== true;
  const unpruned = isLeft ? 'someone syncs with pruning, which the automated sync leaves out' : undefined;
  const condition = value === 'confirm' ? 'someone confirms the deletion in Argo CD' : unpruned;
  const [marks, mark] = [[annotationOf(resource, ARGO_OPTIONS)], `${ARGO_OPTIONS}: Prune=false,Delete=false`];
  return fateUnless(isKept || value === 'false' || isHook(resource), marks, mark, condition);
}

/** The object leaves the files of `applier`, which stays. */
export function fateWhenPruned(resource: Resource, applier = resource.appliedBy?.by): Fate {
  const spec = applier && fieldOf(applier, 'spec');
  switch (resource.appliedBy?.tool) {
    case 'flux':
      return underFlux(resource, spec?.at('prune').value === false, spec?.at('prune'));
    case 'helm':
      return underHelm(resource);
    case 'argo': {
      if (applier?.kind !== 'ApplicationSet') return underArgo(resource, 'Prune', spec, false);
      const policy = spec?.at('syncPolicy', 'applicationsSync');
      return fateUnless(policy?.value === 'create-only' || policy?.value === 'create-update', [policy], '');
    }
    default: {
      const fates = [underHelm(resource), underFlux(resource, false), underArgo(resource, 'Prune', undefined, false)];
      const isAny = (wanted: Fate['outcome']) => fates.some(({ outcome }) => outcome === wanted);
      return {
        outcome: isAny('kept') ? 'kept' : isAny('unknown') ? 'unknown' : 'deleted',
        condition: fates.find(({ condition }) => condition)?.condition,
        mark: `that your tool reads: ${HELM_POLICY}: keep (Helm), ${FLUX}/prune: disabled (Flux) or ${ARGO_OPTIONS}: Prune=false,Delete=false (Argo CD)`,
      };
    }
  }
}

/** The Kustomization, Application or release that applies the object is deleted. */
export function fateWithApplier(resource: Resource, { tool, by }: Applier): Fate {
  const spec = fieldOf(by, 'spec');
  const isSuspended = spec.at('suspend').value === true;
  if (tool === 'helm') return isSuspended ? { ...underHelm(resource), outcome: 'kept' } : underHelm(resource);
  if (tool === 'flux') {
    const policy = spec.at('deletionPolicy');
    const mirrorsPrune = !policy.isSet || policy.value === 'MirrorPrune';
    const isOrphaned = mirrorsPrune ? spec.at('prune').value === false : policy.value === 'Orphan';
    return underFlux(resource, isSuspended || isOrphaned, mirrorsPrune ? spec.at('prune') : policy);
  }
  // The set owns its Applications, so Kubernetes collects them.
  if (by.kind === 'ApplicationSet') return fateUnless(false, [], '');
  const isKeptByHelm = annotationOf(resource, HELM_POLICY).value === 'keep';
  return underArgo(resource, 'Delete', spec, isKeptByHelm || !cascades(by));
}

/** An ApplicationSet gives the finalizer to Applications that have none, unless it is told to preserve their objects. */
function cascades(application: Resource): boolean {
  const finalizers = fieldOf(application, 'metadata', 'finalizers').strings();
  const set = application.appliedBy?.by;
  return set?.kind === 'ApplicationSet' && finalizers.length === 0
    ? fieldOf(set, 'spec', 'syncPolicy', 'preserveResourcesOnDeletion').value !== true
    : finalizers.some((name) => name.startsWith(ARGO_FINALIZER));
}

/** The tool that deploys the object creates it and never updates it. */
export function isAppliedOnce(resource: Resource): boolean {
  return hasFluxMark(resource, 'ssa', 'ifnotpresent', 'ignore') || hasFluxMark(resource, 'reconcile', 'disabled');
}

/** Where an update would be refused, the object is deleted and created anew. Argo CD reads Force on the object alone. */
export function isRecreated(resource: Resource): boolean {
  return (
    hasFluxMark(resource, 'force', 'enabled') ||
    applierSpecOf(resource, 'flux')?.at('force').value === true ||
    (ownSyncOptions(resource).includes('Force=true') && syncOptionOf(resource, 'Replace') === 'true') ||
    isHook(resource) ||
    (resource.source === 'modelled' && annotationOf(resource, 'longhorn.io/last-applied-configmap').isSet)
  );
}

/** A variable decides how the object is updated. */
export function hasUnresolvedUpdateMark(resource: Resource): boolean {
  return [
    ...fluxMarks(resource, 'force', 'ssa', 'reconcile'),
    mayBeBy(resource, 'argo') ? annotationOf(resource, ARGO_OPTIONS) : undefined,
    applierSpecOf(resource, 'flux')?.at('force'),
  ].some((mark) => isUnresolved(mark?.value));
}

/** Flux or Argo CD is told to leave the field as the cluster has it. */
export function keepsLiveValue({ resource, path }: Field): boolean {
  const fluxRules = applierSpecOf(resource, 'flux')?.items('ignore') ?? [];
  const respects = syncOptionOf(resource, 'RespectIgnoreDifferences') === 'true';
  const argoRules = (respects && applierSpecOf(resource, 'argo')?.items('ignoreDifferences')) || [];
  const ignored = [
    ...fluxRules
      .filter((rule) => patchTarget(rule.at('target'))({ resource, former: [], affixes: '' }))
      .flatMap((rule) => rule.strings('paths').map(pointerKeys)),
    ...argoRules
      .filter((rule) => isNamedBy(rule, resource))
      .flatMap((rule) => [
        ...rule.strings('jsonPointers').map(pointerKeys),
        ...rule.strings('jqPathExpressions').map(jqKeys),
      ]),
  ];
  return ignored.some((keys) => isPrefix(keys, path));
}

function isNamedBy(rule: Field, resource: Resource): boolean {
  return (['group', 'kind', 'name', 'namespace'] as const).every((key) => {
    const wanted = rule.at(key).string() ?? (key === 'group' ? '' : '*');
    return wanted === '*' || wanted === resource[key];
  });
}

/** `.spec.volumeClaimTemplates[]?.spec`, where an empty key stands for any item. A filter matches no field. */
function jqKeys(expression: string): string[] {
  return expression
    .replace(/\[(\d*)\]/g, '.$1')
    .replaceAll('?', '')
    .split('.')
    .slice(1);
}

function isPrefix(keys: readonly string[], path: FieldPath): boolean {
  return keys.length > 0 && keys.every((key, index) => index < path.length && ['', String(path[index])].includes(key));
}
