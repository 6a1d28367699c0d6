import type { Taint } from 'kubernetes-types/core/v1.js';
import { type Field, fieldOf } from '../core/field.ts';
import { CONTROL_PLANE, HOSTNAME, UNSCHEDULABLE } from '../core/labels.ts';
import type { Resource } from '../core/resource.ts';
import { parseVersion } from '../core/version.ts';
import type { Kubelet, Node } from './facts.ts';

export function readNodeObject(resource: Resource, isComplete: boolean): Node {
  const field = fieldOf(resource);
  const labels = field.at('metadata', 'labels');
  const hostname = labels.at(HOSTNAME);
  const isCordoned = field.at('spec', 'unschedulable').boolean();
  return {
    title: resource.name,
    // The name stands in for a missing hostname label, which it must not do for an unresolved one.
    name: hostname.isUnknown ? undefined : resource.name,
    labels: Object.fromEntries(
      labels.entries().flatMap(([key, label]) => (label.isUnknown ? [] : [[key, label.string() ?? '']])),
    ),
    // The kubelet always sets the hostname label, so an object without it is only a fragment.
    labelsComplete: !labels.isPartlyUnknown && (isComplete || hostname.isSet),
    taints: [
      ...taintsIn(field.at('spec', 'taints')),
      ...(isCordoned ? [{ key: UNSCHEDULABLE, effect: 'NoSchedule' }] : []),
    ],
    field,
  };
}

export function taintsIn(list: Field): Taint[] {
  return list.items().map((taint) => ({
    key: taint.at('key').string() ?? '',
    value: taint.at('value').isSet ? String(taint.at('value').value) : undefined,
    effect: taint.at('effect').string() ?? '',
  }));
}

const EXTENSION = 'extensions.talos.dev/';

/** Gives a Node object the configuration of its name, or else of its role. What the running machine reports wins. */
export function kubeletsOfNode(node: Node, configured: readonly Kubelet[]): Kubelet[] {
  const isControlPlane = (each: Node) => Object.hasOwn(each.labels, CONTROL_PLANE);
  const named = configured.filter((kubelet) => node.name !== undefined && kubelet.node.name === node.name);
  const unnamed = configured.filter((kubelet) => kubelet.node.name === undefined);
  const ofRole = unnamed.filter((kubelet) => isControlPlane(kubelet.node) === isControlPlane(node));
  const uncertain = unnamed.map((kubelet) => ({ ...kubelet, isComplete: false }));
  const unseen: Kubelet = { node, isRole: false, version: undefined, mounts: [], disks: [], isComplete: false };
  const candidates = [named, ofRole, uncertain].find(({ length }) => length > 0) ?? [unseen];

  const version = parseVersion(
    /^Talos \((.*)\)$/.exec(node.field.at('status', 'nodeInfo', 'osImage').string() ?? '')?.[1],
  );
  const metadata = node.field.at('metadata');
  const marks = [...metadata.entries('labels'), ...metadata.entries('annotations')];
  const names = marks.flatMap(([key]) => (key.startsWith(EXTENSION) ? key.slice(EXTENSION.length) : []));
  return candidates.map((kubelet) => ({
    ...kubelet,
    node,
    isRole: candidates.length > 1,
    version: version ?? kubelet.version,
    // The configuration may add an extension that the machine does not run yet.
    extensions:
      names.length > 0
        ? {
            names: [...names, ...(kubelet.extensions?.names ?? [])],
            isCertain: kubelet.extensions?.isCertain ?? false,
            field: metadata.at('labels'),
          }
        : kubelet.extensions,
  }));
}
