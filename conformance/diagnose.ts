import type { PersistentVolumeClaim, Pod } from 'kubernetes-types/core/v1.js';
import { claimNamesOf, classOf, type Kind, type Named, nameOf, ROLLING_KINDS, type State, uses } from './objects.ts';
import { mountFault } from './stand-ins.ts';

export interface Failure {
  readonly stage: string;
  readonly message: string;
  /** The stuck workloads and claims, as `Kind/name`. */
  readonly objects: readonly string[];
  /** Nothing about the placement of pods could have helped. */
  readonly isBeforePlacement?: boolean;
}

export const PROGRESS_KINDS: readonly Kind[] = ['Pod', 'PersistentVolumeClaim', 'Job', ...ROLLING_KINDS];

export function isReady(state: State): boolean {
  return [waitingPods, waitingClaims, unfinishedWorkloads].every((list) => list(state).length === 0);
}

function waitingPods(state: State): Pod[] {
  return state('Pod').filter(({ status, metadata }) => status?.phase === 'Pending' || metadata?.deletionTimestamp);
}

function waitsForConsumer(state: State, claim: PersistentVolumeClaim): boolean {
  return classOf(state, claim)?.volumeBindingMode === 'WaitForFirstConsumer' && !claim.spec?.volumeName;
}

function waitingClaims(state: State): PersistentVolumeClaim[] {
  return state('PersistentVolumeClaim')
    .filter(({ status }) => status?.phase !== 'Bound')
    .filter((claim) => !waitsForConsumer(state, claim) || state('Pod').some((pod) => uses(pod, claim)));
}

function unfinishedWorkloads(state: State): string[] {
  const lags = (
    object: Named & { status?: { observedGeneration?: number } },
    wanted = 0,
    counts: (number | undefined)[] = [],
  ) =>
    object.status?.observedGeneration !== object.metadata?.generation || counts.some((count = 0) => count !== wanted);
  const replicated = (['Deployment', 'StatefulSet'] as const).flatMap((kind) =>
    state(kind)
      .filter((set) =>
        lags(set, set.spec?.replicas, [set.status?.replicas, set.status?.updatedReplicas, set.status?.readyReplicas]),
      )
      .map(label(kind)),
  );
  const daemons = state('DaemonSet').filter((set) =>
    lags(set, set.status?.desiredNumberScheduled, [set.status?.updatedNumberScheduled, set.status?.numberReady]),
  );
  const jobs = state('Job').filter(({ spec, status }) => (status?.succeeded ?? 0) < (spec?.completions ?? 1));
  return [...replicated, ...daemons.map(label('DaemonSet')), ...jobs.map(label('Job'))];
}

const label = (kind: Kind) => (object: Named) => `${kind}/${nameOf(object)}`;

/** Why a cluster that has come to rest is not ready; undefined if it gives no reason, so that it may only be slow. */
export function diagnose(state: State): Failure | undefined {
  const [pods, claims] = [waitingPods(state), waitingClaims(state)];
  const cause = causeOf(state, pods, claims);
  const objects = [
    ...unfinishedWorkloads(state),
    ...state('Job')
      .flatMap(({ metadata, status }) => (status?.succeeded ? [] : (metadata?.ownerReferences ?? [])))
      .map(({ kind, name }) => `${kind}/${name}`),
    ...pods.filter(({ metadata }) => !metadata?.ownerReferences).map(label('Pod')),
    ...[...claims.map(nameOf), ...pods.flatMap(claimNamesOf)].map((name) => `PersistentVolumeClaim/${name}`),
  ];
  const isBeforePlacement = claims.some((claim) => !waitsForConsumer(state, claim));
  return cause && { stage: cause[0], message: cause[1], objects: [...new Set(objects)], isBeforePlacement };
}

function causeOf(
  state: State,
  pods: Pod[],
  claims: PersistentVolumeClaim[],
): [stage: string, message: string] | undefined {
  const events = state('Event').toSorted(
    (a, b) => Number(a.metadata.resourceVersion) - Number(b.metadata.resourceVersion),
  );
  const said = (objects: readonly Named[], ...reasons: string[]) =>
    events.findLast(
      ({ reason = '', involvedObject }) =>
        reasons.includes(reason) && objects.some(({ metadata }) => metadata?.uid === involvedObject.uid),
    )?.message;

  const creators = (['ReplicaSet', 'StatefulSet', 'DaemonSet', 'Job'] as const).flatMap((kind): Named[] => [
    ...state(kind),
  ]);
  const refusal = said(creators, 'FailedCreate') ?? said(pods, 'FailedBinding');
  if (refusal && /forbidden|is invalid/.test(refusal)) return ['admission', refusal];
  const mismatch = said(claims, 'FailedBinding', 'ProvisioningFailed', 'VolumeMismatch', 'ClaimMisbound');
  if (mismatch) return ['binding', mismatch];
  for (const { status, spec } of pods) {
    const message = status?.conditions?.find(({ reason }) => reason === 'Unschedulable')?.message;
    if (!message || spec?.nodeName) continue;
    const isUnbound = message.includes('unbound immediate');
    if (isUnbound && claims.length === 0) return undefined;
    return [isUnbound || /persistentvolumeclaim \S+ not found/.test(message) ? 'binding' : 'scheduling', message];
  }
  // The scheduler has yet to judge a pod, or will retry it after an error of its own.
  if (pods.some(({ spec }) => !spec?.nodeName)) return undefined;
  if (claims.length > 0) return ['binding', said(claims, 'WaitForFirstConsumer', 'WaitForPodScheduled') ?? ''];
  for (const pod of pods.filter(({ spec, metadata }) => spec?.nodeName && !metadata?.deletionTimestamp)) {
    const fault = mountFault(state, pod, ({ status }) => status?.phase === 'Running');
    const message = fault === 'not attached' ? said([pod], 'FailedAttachVolume') : fault;
    if (message) return [fault === 'not attached' ? 'attach' : 'mount', message];
  }
  return undefined;
}
