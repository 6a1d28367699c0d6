import type { Taint } from 'kubernetes-types/core/v1.js';
import type { Platform } from '../catalog/platforms.ts';
import type { Field } from '../data/field.ts';
import type { Version } from '../data/version.ts';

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
  /** What it was inferred from. */
  readonly evidence: Field | undefined;
  readonly kubernetesVersion: Version | undefined;
  /** The machines, one entry each. Empty when the files do not list them, as with a config for a whole role. */
  readonly nodes: readonly Node[];
  /** Nothing can be missing from `nodes`, so they support errors and not only warnings. */
  readonly nodesComplete: boolean;
  /** The Pod Security level that the cluster enforces in namespaces without a label. */
  readonly podSecurity?: PodSecurityDefault | undefined;
  /** Set only where node configuration moves the kubelet's directory. It overrides the platform's own. */
  readonly kubeletRoot?: { readonly path: string; readonly field: Field } | undefined;
}

export interface PodSecurityDefault {
  readonly level: 'privileged' | 'baseline' | 'restricted';
  readonly exemptNamespaces: readonly string[];
  /** Undefined when it is the platform's default and no configuration in sight confirms it. */
  readonly field: Field | undefined;
}
