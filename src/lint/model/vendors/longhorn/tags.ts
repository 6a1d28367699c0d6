import { type Field, fieldOf } from '../../../core/field.ts';
import type { Resource } from '../../../core/resource.ts';
import { embeddedAt } from '../../../source/embedded.ts';
import { memoize, uniqueBy } from '../../../util/collections.ts';
import type { Cluster } from '../../types.ts';
import { LONGHORN } from './installation.ts';

export interface Tagged {
  readonly name: string;
  readonly field: Field;
  readonly nodeTags: readonly string[];
  /** One list for each disk. */
  readonly diskTags: readonly (readonly string[])[];
  readonly isUnknown: boolean;
}

/** The nodes whose tags the files give, through Longhorn's Node objects or the annotations that seed them. */
export const taggedNodesIn = memoize((cluster: Cluster): Tagged[] => {
  const tagged = ({ name }: Resource, field: Field, tags: Field | undefined, disks: readonly Field[]): Tagged => ({
    name,
    field,
    nodeTags: tags?.strings() ?? [],
    diskTags: disks.map((disk) => disk.strings('tags')),
    isUnknown: field.isPartlyUnknown,
  });
  const annotated = cluster.resources('', 'Node').flatMap((node) => {
    const annotations = fieldOf(node, 'metadata', 'annotations');
    const [tags, disks] = ['default-node-tags', 'default-disks-config'].map((key) =>
      embeddedAt(annotations.at(`node.longhorn.io/${key}`)),
    );
    return tags || disks ? [tagged(node, annotations, tags, disks?.items() ?? [])] : [];
  });
  const own = cluster.resources(LONGHORN, 'Node').map((node) => {
    const spec = fieldOf(node, 'spec');
    return tagged(node, spec, spec.at('tags'), spec.at('disks').children());
  });
  return uniqueBy([...annotated, ...own], ({ name }) => name);
});
