import { fieldOf } from '../data/field.ts';
import type { Resource } from '../data/resource.ts';
import type { Node } from './facts.ts';

export function readNodeObject(resource: Resource, isComplete: boolean): Node {
  const field = fieldOf(resource);
  const labels = field.at('metadata', 'labels');
  const taints = field.at('spec', 'taints').items();
  const isCordoned = field.at('spec', 'unschedulable').boolean();
  return {
    title: resource.name,
    name: resource.name,
    labels: Object.fromEntries(labels.entries().map(([key, label]) => [key, label.string() ?? ''])),
    // The kubelet always sets the hostname label, so an object without it is only a fragment.
    labelsComplete: !labels.isPartlyUnknown && (isComplete || labels.at('kubernetes.io/hostname').isSet),
    taints: [
      ...taints.map((taint) => ({
        key: taint.at('key').string() ?? '',
        value: taint.at('value').string(),
        effect: taint.at('effect').string() ?? '',
      })),
      ...(isCordoned ? [{ key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' }] : []),
    ],
    field,
  };
}
