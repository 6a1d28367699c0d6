import type {
  Container as ContainerSpec,
  PodSpec,
  VolumeMount,
  Volume as VolumeSpec,
} from 'kubernetes-types/core/v1.js';
import { type Field, fieldOf } from '../core/field.ts';
import { isObject } from '../core/json.ts';
import { isWorkloadKind, SOURCES_WITHOUT_STORAGE, WORKLOAD_KINDS, type WorkloadKind } from '../core/kinds.ts';
import type { Resource } from '../core/resource.ts';
import type { Node } from '../platform/facts.ts';
import { compact } from '../util/collections.ts';
import { normalizePath } from '../util/paths.ts';
import { typed } from './defaults.ts';
import { describeObject } from './describe.ts';
import type { Inventory } from './inventory.ts';
import { podNodes } from './nodes/constraints.ts';
import { Autoscalers, replicasOf, rolloutOf } from './scaling.ts';
import type { Container, Draft, Mount, PodVolume, Workload } from './types.ts';

function workloadKindOf({ kind, group }: Resource): WorkloadKind | undefined {
  return isWorkloadKind(kind) && WORKLOAD_KINDS[kind].group === group ? kind : undefined;
}

export function readWorkloads(
  resources: readonly Resource[],
  inventory: Inventory,
  nodes: readonly Node[],
): Draft<Workload>[] {
  const autoscalers = new Autoscalers(inventory);
  return resources.flatMap((resource) => {
    const kind = workloadKindOf(resource);
    if (!kind || resource.source === 'snapshot' || hasControllerInFiles(resource, inventory)) return [];
    return [readWorkload(resource, kind, autoscalers, nodes)];
  });
}

/** An export holds a Deployment beside its ReplicaSet and Pods, which are not three users of its claim. */
function hasControllerInFiles(resource: Resource, inventory: Inventory): boolean {
  const owners = fieldOf(resource, 'metadata', 'ownerReferences').items();
  return owners.some((owner) => {
    const kind = owner.at('kind').string() ?? '';
    const name = owner.at('name').string() ?? '';
    const isVisible = (kind: string, name: string) =>
      ['apps', 'batch', ''].some((group) => inventory.find(group, kind, name, resource.namespace).state === 'found');
    return isVisible(kind, name) || (kind === 'ReplicaSet' && isVisible('Deployment', name.replace(/-[^-]+$/, '')));
  });
}

function readWorkload(
  resource: Resource,
  kind: WorkloadKind,
  autoscalers: Autoscalers,
  nodes: readonly Node[],
): Draft<Workload> {
  const field = fieldOf(resource);
  const template = field.at(...WORKLOAD_KINDS[kind].pod);
  const podField = template.at('spec');
  const replicas = replicasOf(field, kind, autoscalers);
  const ownNodes = podNodes(nodes, podField, kind === 'DaemonSet');
  const workload: Draft<Workload> = {
    kind,
    name: resource.name,
    title: describeObject(resource),
    namespace: resource.namespace,
    field,
    podField,
    pod: typed<PodSpec>(podField),
    podLabels: {
      ...controllerLabels(kind, resource.name),
      ...typed<Record<string, string>>(template.at('metadata', 'labels')),
    },
    containers: [],
    volumes: [],
    replicas,
    rollout: rolloutOf(field, kind, replicas),
    finishes: kind === 'Job' || kind === 'CronJob',
    ownNodes,
    placement: { nodeSet: ownNodes, limits: [], isOneNode: undefined },
  };
  const volumes = readVolumes(workload);
  const byName = new Map(volumes.map((volume) => [volume.name, volume]));
  workload.volumes = compact(volumes);
  const containers = ['initContainers', 'containers'].flatMap((key) =>
    podField.items(key).map((container) => readContainer(container, key === 'initContainers', workload, byName)),
  );
  workload.containers = compact(containers);
  return workload;
}

/** Labels that controllers add to their pods, which affinity rules of other workloads select. The first pod stands for all. */
function controllerLabels(kind: WorkloadKind, name: string): Record<string, string> {
  if (kind === 'StatefulSet')
    return { 'statefulset.kubernetes.io/pod-name': `${name}-0`, 'apps.kubernetes.io/pod-index': '0' };
  return kind === 'Job' ? { 'job-name': name, 'batch.kubernetes.io/job-name': name } : {};
}

type DraftVolume = Draft<PodVolume>;

function readVolumes(workload: Workload): DraftVolume[] {
  const volume = (field: Field, type: string, spec: VolumeSpec): DraftVolume => {
    const isPerPod = type === 'template' || type === 'ephemeral';
    const reference = type === 'persistentVolumeClaim' ? field.at(type, 'claimName') : field;
    const name = spec.name ?? '';
    return { name, workload, field, reference, type, spec, claim: undefined, isPerPod, mounts: [], devices: [] };
  };
  const templates = new Map<string, DraftVolume>();
  if (workload.kind === 'StatefulSet') {
    for (const field of workload.field.items('spec', 'volumeClaimTemplates')) {
      const name = String(field.at('metadata', 'name').value ?? '');
      templates.set(name, volume(field, 'template', { name }));
    }
  }
  const listed = workload.podField.items('volumes').map((field) => {
    const spec = typed<VolumeSpec>(field);
    // A volume with no source is an emptyDir, unless its source is merely unreadable.
    const fallback = field.isPartlyUnknown ? 'unknown' : 'emptyDir';
    return volume(field, Object.entries(spec).find(([, source]) => isObject(source))?.[0] ?? fallback, spec);
  });
  return [...listed.filter(({ name }) => !templates.has(name)), ...templates.values()];
}

function readContainer(
  field: Field,
  isInit: boolean,
  workload: Workload,
  volumes: Map<string, DraftVolume>,
): Container {
  const spec = typed<ContainerSpec>(field);
  const container: Draft<Container> = { name: spec.name ?? '', workload, field, spec, isInit, mounts: [], devices: [] };
  const volumeOf = (entry: Field) => volumes.get(String(entry.at('name').value));
  container.mounts = field.items('volumeMounts').map((entry) => {
    const volume = volumeOf(entry);
    const mount = readMount(entry, container, volume);
    if (volume) volume.mounts = volume.mounts.concat(mount);
    return mount;
  });
  container.devices = field.items('volumeDevices').map((entry) => {
    const volume = volumeOf(entry);
    const device = { container, field: entry, volume };
    if (volume) volume.devices = volume.devices.concat(device);
    return device;
  });
  return container;
}

function readMount(field: Field, container: Container, volume: PodVolume | undefined): Mount {
  const spec = typed<VolumeMount>(field);
  const path = normalizePath(String(spec.mountPath ?? ''));
  const isWritable = !spec.readOnly && !volume?.spec.persistentVolumeClaim?.readOnly && !volume?.spec.nfs?.readOnly;
  const outlivesPod = volume !== undefined && volume.type !== 'ephemeral' && !SOURCES_WITHOUT_STORAGE.has(volume.type);
  return { container, field, spec, path, isWritable, outlivesPod, volume };
}
