import type { Taint } from 'kubernetes-types/core/v1.js';
import type { Platform } from '../catalog/platforms.ts';
import type { Field } from '../core/field.ts';
import type { Unchecked } from '../core/problem.ts';
import type { Version } from '../core/version.ts';
import type { Machine } from './talos/machine.ts';

/** One machine, whether a Node object, a Talos config or an RKE config describes it. */
export interface Node {
  /** For messages: its name, or a description such as "a worker". */
  readonly title: string;
  /** Undefined when the files do not fix it. */
  readonly name: string | undefined;
  readonly labels: Readonly<Record<string, string>>;
  /** False when the node may carry labels that are not listed. */
  readonly labelsComplete: boolean;
  /** A cordoned node has the taint node.kubernetes.io/unschedulable. */
  readonly taints: readonly Taint[];
  readonly field: Field;
}

export interface PlatformFacts {
  /** Given by the user or inferred from the files. */
  readonly platform: Platform | undefined;
  /** Node configuration that lies near the target, and could not be told to be its own. */
  readonly unchecked?: Unchecked | undefined;
  /** What it was inferred from. */
  readonly evidence: Field | undefined;
  readonly kubernetesVersion: Version | undefined;
  /** The machines, one entry each. Empty when the files do not list them, as with a config for a whole role. */
  readonly nodes: readonly Node[];
  /** Nothing can be missing from `nodes`, so they support errors and not only warnings. */
  readonly nodesComplete: boolean;
  /** What configuration says of each machine or role. Empty when the files have none. */
  readonly kubelets?: readonly Kubelet[] | undefined;
  readonly configs?: readonly WrittenConfig[] | undefined;
  /** The Pod Security level that the cluster enforces in namespaces without a label. */
  readonly podSecurity?: PodSecurityDefault | undefined;
  /** Set only where node configuration moves the kubelet's directory. It overrides the platform's own. */
  readonly kubeletRoot?: { readonly path: string; readonly field: Field } | undefined;
}

export interface PodSecurityDefault {
  readonly level: 'privileged' | 'baseline' | 'restricted';
  readonly exemptNamespaces: readonly string[];
  /** Undefined when it is the platform's default and no configuration in the files confirms it. */
  readonly field?: Field | undefined;
}

/** A machine, or all the machines of a role, as its kubelet finds it. */
export interface Kubelet {
  readonly node: Node;
  readonly isRole: boolean;
  /** Of the operating system. */
  readonly version: Version | undefined;
  /** Those that configuration adds to the platform's own. */
  readonly mounts: readonly KubeletMount[];
  /** Filesystems that the machine mounts, such as Talos user volumes. */
  readonly disks: readonly Disk[];
  readonly extensions?: Extensions | undefined;
  /** All its configuration was read, so what is not listed is not there. */
  readonly isComplete: boolean;
  /** Where a further mount can be written. */
  readonly slot?: MountSlot | undefined;
  /** Its configuration has a form that takes no mounts. */
  readonly refusesMounts?: boolean | undefined;
  /** The setting that shuts the kubelet off from the host's daemons. */
  readonly isolation?: Field | undefined;
}

export interface KubeletMount {
  /** On the host. Undefined, like `destination`, when it is unresolved or encrypted. */
  readonly source: string | undefined;
  readonly destination: string | undefined;
  readonly isReadOnly: boolean;
  /** It includes the filesystems that are mounted below its source. */
  readonly isRecursive: boolean;
  readonly field: Field;
}

export interface Disk {
  /** Undefined when it is unresolved or encrypted. */
  readonly path: string | undefined;
  readonly field: Field;
}

export interface Extensions {
  /** Without their vendor: `iscsi-tools`. */
  readonly names: readonly string[];
  /** The machine is known to run the image that the list describes. */
  readonly isCertain: boolean;
  readonly field: Field;
}

export interface MountSlot {
  /** It may not be written yet. */
  readonly list: Field;
  readonly holds: 'mounts' | 'binds' | 'patch-strings' | 'inline-patches';
}

/** Node configuration as it is written, for the rules that judge it in its own terms. */
export type WrittenConfig =
  | { readonly format: 'talos'; readonly machine: Machine }
  /** `binds` is where this form of the file keeps them, whether or not they are there. */
  | { readonly format: 'rke'; readonly service: Field; readonly binds: Field };

/** A node of which nothing more is known. */
export function bareNode(title: string, field: Field, name?: string): Node {
  return { title, name, labels: {}, labelsComplete: false, taints: [], field };
}
