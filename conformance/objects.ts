import type * as apps from 'kubernetes-types/apps/v1.js';
import type * as batch from 'kubernetes-types/batch/v1.js';
import type * as core from 'kubernetes-types/core/v1.js';
import type { ObjectMeta } from 'kubernetes-types/meta/v1.js';
import type * as storage from 'kubernetes-types/storage/v1.js';

export interface Objects {
  CronJob: batch.CronJob;
  Job: batch.Job;
  Deployment: apps.Deployment;
  StatefulSet: apps.StatefulSet;
  DaemonSet: apps.DaemonSet;
  ReplicaSet: apps.ReplicaSet;
  ControllerRevision: apps.ControllerRevision;
  Pod: core.Pod;
  VolumeAttachment: storage.VolumeAttachment;
  PersistentVolumeClaim: core.PersistentVolumeClaim;
  PersistentVolume: core.PersistentVolume;
  StorageClass: storage.StorageClass;
  CSIDriver: storage.CSIDriver;
  ResourceQuota: core.ResourceQuota;
  LimitRange: core.LimitRange;
  Node: core.Node;
  Namespace: core.Namespace;
  Event: core.Event;
}

export type Kind = keyof Objects;
export type Manifest = Objects[Kind];
/** The objects of a cluster at one moment. */
export type State = <K extends Kind>(kind: K) => readonly Objects[K][];

export interface Named {
  readonly metadata?: ObjectMeta;
}

const RESOURCES: Record<Kind, { api: string; plural: string; isGlobal?: true }> = {
  CronJob: { api: 'apis/batch/v1', plural: 'cronjobs' },
  Job: { api: 'apis/batch/v1', plural: 'jobs' },
  Deployment: { api: 'apis/apps/v1', plural: 'deployments' },
  StatefulSet: { api: 'apis/apps/v1', plural: 'statefulsets' },
  DaemonSet: { api: 'apis/apps/v1', plural: 'daemonsets' },
  ReplicaSet: { api: 'apis/apps/v1', plural: 'replicasets' },
  ControllerRevision: { api: 'apis/apps/v1', plural: 'controllerrevisions' },
  Pod: { api: 'api/v1', plural: 'pods' },
  VolumeAttachment: { api: 'apis/storage.k8s.io/v1', plural: 'volumeattachments', isGlobal: true },
  PersistentVolumeClaim: { api: 'api/v1', plural: 'persistentvolumeclaims' },
  PersistentVolume: { api: 'api/v1', plural: 'persistentvolumes', isGlobal: true },
  StorageClass: { api: 'apis/storage.k8s.io/v1', plural: 'storageclasses', isGlobal: true },
  CSIDriver: { api: 'apis/storage.k8s.io/v1', plural: 'csidrivers', isGlobal: true },
  ResourceQuota: { api: 'api/v1', plural: 'resourcequotas' },
  LimitRange: { api: 'api/v1', plural: 'limitranges' },
  Node: { api: 'api/v1', plural: 'nodes', isGlobal: true },
  Namespace: { api: 'api/v1', plural: 'namespaces', isGlobal: true },
  Event: { api: 'api/v1', plural: 'events' },
};

export const KINDS = Object.keys(RESOURCES) as Kind[];
export const ROLLING_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'] as const;
export const WORKLOAD_KINDS: readonly Kind[] = [...ROLLING_KINDS, 'Job', 'CronJob', 'Pod'];
export const HOSTNAME = 'kubernetes.io/hostname';
export const DEFAULT_CLASS = 'storageclass.kubernetes.io/is-default-class';
export const BETA_CLASS = 'volume.beta.kubernetes.io/storage-class';

/** Without a namespace, the objects of all namespaces. */
export function collectionPath(kind: Kind, namespace?: string): string {
  const { api, plural, isGlobal } = RESOURCES[kind];
  return namespace && !isGlobal ? `/${api}/namespaces/${namespace}/${plural}` : `/${api}/${plural}`;
}

export function objectPath(kind: Kind, object: Named): string {
  return `${collectionPath(kind, object.metadata?.namespace)}/${nameOf(object)}`;
}

export function nameOf(object: Named): string {
  return object.metadata?.name ?? '';
}

export function find<K extends Kind>(state: State, kind: K, name: string | undefined, namespace?: string) {
  return state(kind).find(({ metadata }) => metadata?.name === name && metadata?.namespace === namespace);
}

export function claimNamesOf(pod: core.Pod): string[] {
  return (pod.spec?.volumes ?? []).flatMap(({ name, persistentVolumeClaim, ephemeral }) =>
    ephemeral ? `${nameOf(pod)}-${name}` : (persistentVolumeClaim?.claimName ?? []),
  );
}

export function uses(pod: core.Pod, claim: Named): boolean {
  return pod.metadata?.namespace === claim.metadata?.namespace && claimNamesOf(pod).includes(nameOf(claim));
}

export function classOf(state: State, { metadata, spec }: core.PersistentVolumeClaim) {
  return find(state, 'StorageClass', metadata?.annotations?.[BETA_CLASS] ?? spec?.storageClassName);
}
