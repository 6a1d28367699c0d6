import type {
  Container as ContainerSpec,
  PersistentVolumeClaimSpec,
  PersistentVolumeSpec,
  PodSpec,
  VolumeMount,
  Volume as VolumeSpec,
} from 'kubernetes-types/core/v1.js';
import type { Driver } from '../catalog/drivers.ts';
import type { Field } from '../core/field.ts';
import type { WorkloadKind } from '../core/kinds.ts';
import type { Quantity } from '../core/quantity.ts';
import type { Release } from '../core/release.ts';
import type { Resource } from '../core/resource.ts';
import type { Settings } from '../core/settings.ts';
import type { Target } from '../core/target.ts';
import type { PlatformFacts } from '../platform/facts.ts';
import type { NodeConstraint, NodeSet } from './nodes/node-set.ts';

/**
 * Why something was not found. `absent`: it provably does not exist. `unseen`: it is not in these files but may
 * exist in the cluster. `unknown`: a gap or an unresolved value may hide it.
 */
export type Miss =
  | { readonly state: 'absent' | 'unseen'; readonly value?: undefined }
  | { readonly state: 'unknown'; readonly reason: string; readonly value?: undefined };
export type Lookup<T> = { readonly state: 'found'; readonly value: T } | Miss;

export type AccessMode = 'ReadWriteOnce' | 'ReadOnlyMany' | 'ReadWriteMany' | 'ReadWriteOncePod';
export type VolumeMode = 'Filesystem' | 'Block';
export type BindingMode = 'Immediate' | 'WaitForFirstConsumer';

// Throughout the model, Kubernetes' defaults are applied and `undefined` means "not known".

export interface StorageClass {
  readonly name: string;
  /** The object's root. Undefined for a class that the platform brings or the config file declares. */
  readonly field: Field | undefined;
  readonly provisioner: string | undefined;
  readonly driver: Driver | undefined;
  /** Whether it creates volumes. */
  readonly isDynamic: boolean | undefined;
  readonly isDefault: boolean | undefined;
  readonly bindingMode: BindingMode | undefined;
  readonly reclaimPolicy: string | undefined;
  readonly allowsExpansion: boolean | undefined;
  /** From `allowedTopologies`. */
  readonly topology: NodeConstraint | undefined;
}

export interface Volume {
  readonly name: string;
  readonly field: Field;
  readonly spec: PersistentVolumeSpec;
  /** Empty for no class. The beta annotation overrides the field. */
  readonly className: string | undefined;
  readonly classField: Field;
  readonly capacity: Quantity | undefined;
  readonly capacityField: Field;
  readonly accessModes: readonly AccessMode[] | undefined;
  readonly volumeMode: VolumeMode | undefined;
  /** `type` is the key under `spec`: csi, local, nfs and so on. */
  readonly source: { readonly type: string; readonly field: Field } | undefined;
  readonly driver: Driver | undefined;
  readonly affinity: NodeConstraint | undefined;
  /** From zone and region labels, which count once the volume is bound. */
  readonly zone: NodeConstraint | undefined;
}

export interface Claim {
  /** For a template, the template's own name. */
  readonly name: string;
  /** For messages: `PVC data`, `claim template data` or `ephemeral volume data`. */
  readonly title: string;
  readonly namespace: string | undefined;
  /** A PersistentVolumeClaim, a StatefulSet's claim template, or a generic ephemeral volume. */
  readonly form: 'object' | 'template' | 'ephemeral';
  /** What holds `metadata` and `spec`. */
  readonly field: Field;
  readonly spec: PersistentVolumeClaimSpec;
  /** How many claims this stands for: one per replica for a template, less those that already exist. */
  readonly count: number;
  /** The class name after defaulting; empty for no class. Undefined also when the cluster's default is not in these files. */
  readonly className: string | undefined;
  /** `storageClassName`, or the beta annotation that overrides it. Not set when the claim takes the default. */
  readonly classField: Field;
  readonly storageClass: Lookup<StorageClass>;
  readonly size: Quantity | undefined;
  readonly sizeField: Field;
  readonly accessModes: readonly AccessMode[] | undefined;
  readonly volumeMode: VolumeMode | undefined;
  readonly uses: readonly PodVolume[];
  readonly binding: Binding;
  /** The PV in these files that it binds to. For a template, that of its first PVC. */
  readonly volume: Volume | undefined;
  readonly backing: Backing;
}

/** The one field in which a volume differs from what a claim wants, or the first of several. */
export interface Mismatch {
  readonly volume: Volume;
  readonly on: 'class' | 'size' | 'accessModes' | 'volumeMode' | 'selector' | 'claimRef' | 'uid' | 'attributesClass';
  readonly others: number;
}

export type PendingCause =
  | { readonly type: 'named-volume-missing' }
  | { readonly type: 'named-volume-unfit'; readonly mismatch: Mismatch }
  | { readonly type: 'no-volume'; readonly nearest: Mismatch | undefined }
  | { readonly type: 'outnumbered'; readonly volumes: readonly Volume[]; readonly rivals: readonly Claim[] };

export type Binding =
  | {
      readonly state: 'static';
      /** What it binds to when everything is created in file order: one volume per claim it stands for. */
      readonly volumes: readonly Volume[];
      /** Every volume that it might get, `volumes` included. */
      readonly candidates: readonly Volume[];
      /** How many volumes fit it, whether or not the binder would prefer them. */
      readonly supply: number;
      readonly by: 'volumeName' | 'claimRef' | 'match';
      /** The scheduler picks the volume along with the node. */
      readonly isDelayed: boolean;
      /** In some order of creation these claims take what it needs. */
      readonly starvedBy?: readonly Claim[] | undefined;
    }
  | { readonly state: 'dynamic'; readonly storageClass: StorageClass }
  /** WaitForFirstConsumer with no pod in these files, or a template of no replicas. That is normal. */
  | { readonly state: 'waiting' }
  /** Nothing in these files can satisfy it. `isCertain` when nothing outside these files can either. */
  | { readonly state: 'pending'; readonly cause: PendingCause; readonly isCertain: boolean }
  | { readonly state: 'unknown'; readonly reason: string };

/** The storage behind a claim or an inline volume, as far as it can be told. */
export interface Backing {
  /** `csi`, `local`, `nfs`, `hostPath` and so on. Undefined for a volume that is yet to be provisioned. */
  readonly sourceType: string | undefined;
  /** The class's provisioner or the volume's CSI driver. */
  readonly provisioner: string | undefined;
  readonly driver: Driver | undefined;
  /** The driver is guessed from a well-known class name. A finding that rests on it must say so. */
  readonly isAssumed: boolean;
  /** Whether it is attached to a node, which is what enforces ReadWriteOnce. */
  readonly attaches: boolean | undefined;
  /** It lies on one node and draws its pods there. */
  readonly isNodeBound: boolean;
}

export interface Mount {
  readonly container: Container;
  readonly field: Field;
  readonly spec: VolumeMount;
  /** Its `mountPath`, normalised. */
  readonly path: string;
  /** Neither the mount nor its volume is read-only. */
  readonly isWritable: boolean;
  readonly outlivesPod: boolean;
  /** Undefined when the mount names no volume. */
  readonly volume: PodVolume | undefined;
}

export interface Device {
  readonly container: Container;
  readonly field: Field;
  readonly volume: PodVolume | undefined;
}

export interface Container {
  readonly name: string;
  readonly workload: Workload;
  readonly field: Field;
  readonly spec: ContainerSpec;
  readonly isInit: boolean;
  readonly mounts: readonly Mount[];
  readonly devices: readonly Device[];
}

/** An entry of `volumes`, or the volume that a claim template adds. A template hides an entry of its name. */
export interface PodVolume {
  readonly name: string;
  readonly workload: Workload;
  readonly field: Field;
  /** Where it asks for its storage: the `claimName`, or else the entry itself. */
  readonly reference: Field;
  /** The source's key, such as `persistentVolumeClaim`, `ephemeral` or `hostPath`; `template` for a claim template. */
  readonly type: string;
  readonly spec: VolumeSpec;
  /** Undefined for a volume that involves no claim. */
  readonly claim: Lookup<Claim> | undefined;
  /** Each pod gets a claim of its own. */
  readonly isPerPod: boolean;
  readonly mounts: readonly Mount[];
  readonly devices: readonly Device[];
}

export interface Replicas {
  /** The pods that run at once at the least and at the most, autoscalers counted. Not for a DaemonSet. */
  readonly min: number | undefined;
  readonly max: number | undefined;
  readonly minField: Field;
  readonly maxField: Field;
}

export interface Rollout {
  /** The old pods stay until a new one is ready: maxUnavailable comes to zero. */
  readonly keepsOldPods: boolean | undefined;
  /** A new pod is started while an old one still runs, if only for a moment. */
  readonly surges: boolean | undefined;
  readonly field: Field;
}

export interface Workload {
  readonly kind: WorkloadKind;
  readonly name: string;
  /** For messages: `Deployment notes`. */
  readonly title: string;
  readonly namespace: string | undefined;
  readonly field: Field;
  readonly podField: Field;
  readonly pod: PodSpec;
  readonly podLabels: Readonly<Record<string, string>>;
  /** Init containers first. */
  readonly containers: readonly Container[];
  readonly volumes: readonly PodVolume[];
  readonly replicas: Replicas;
  readonly rollout: Rollout;
  /** Its pods end by themselves and release their volumes. */
  readonly finishes: boolean;
  /** Where the pod's own selector, affinity and tolerations let it run. */
  readonly ownNodes: NodeSet;
  readonly placement: Placement;
}

export interface VolumeLimit {
  readonly volume: PodVolume;
  readonly constraint: NodeConstraint;
}

export interface Placement {
  /** Where the pods can run once their volumes are counted too. */
  readonly nodeSet: NodeSet;
  readonly limits: readonly VolumeLimit[];
  /** All its pods, old and new, end up on one node. Undefined when that depends on something outside these files. */
  readonly isOneNode: boolean | undefined;
}

export interface Cluster {
  readonly target: Target;
  readonly settings: Settings;
  readonly facts: PlatformFacts;
  readonly classes: readonly StorageClass[];
  readonly volumes: readonly Volume[];
  readonly claims: readonly Claim[];
  readonly workloads: readonly Workload[];
  /** The volumes and the containers of all workloads. */
  readonly podVolumes: readonly PodVolume[];
  readonly containers: readonly Container[];
  /** Every Helm release that the cluster receives, whichever tool installs it. */
  readonly releases: readonly Release[];
  /** The cluster has one node, by its node list or the user's word. */
  readonly isSingleNode: boolean;
  /** Any kind, schema-checked where there is a schema. Read custom resources through `Field`. */
  resources(group: string, kind: string): readonly Resource[];
  /** The same as fields, of one kind or several. */
  objects(group: string, ...kinds: string[]): Field[];
  /** The root of an object that `find` finds. */
  object(group: string, kind: string, name: string, namespace?: string): Field | undefined;
  /** An unset namespace on either side matches any other, when no exact match exists. */
  find(group: string, kind: string, name: string, namespace?: string): Lookup<Resource>;
  /** Whether an object that is not in these files might exist. Without a name, whether any of that kind might. */
  miss(kind: string, name?: string, namespace?: string): Miss;
  /** Its position in the order of applying. */
  orderOf(resource: Resource): number;
  findClass(name: string): Lookup<StorageClass>;
  findClaim(name: string, namespace: string | undefined): Lookup<Claim>;
}

/** For building: the model's back-references are filled in after their objects exist. */
export type Draft<T> = { -readonly [K in keyof T]: T[K] };
