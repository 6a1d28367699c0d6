import type { Cluster } from './cluster.ts';
import { KINDS, type Kind, nameOf, objectPath } from './objects.ts';
import { StandIns } from './stand-ins.ts';

const FIRST_STORAGE_KIND = KINDS.indexOf('VolumeAttachment');
const DETACH_MS = 5000;

/** Empties the cluster. No garbage collector or namespace controller runs, so each object is removed by hand. */
export async function reset(cluster: Cluster): Promise<void> {
  await removeAll(cluster, KINDS.slice(0, FIRST_STORAGE_KIND));
  // The attach controller remembers a volume whose claim or node goes before it has been detached.
  const [standIns, deadline] = [new StandIns(cluster), Date.now() + DETACH_MS];
  await cluster.until('volumes to detach', async () => {
    await standIns.act();
    const isAttached = cluster.seen('Node').some(({ status }) => status?.volumesAttached?.length);
    return (!isAttached && cluster.seen('VolumeAttachment').length === 0) || Date.now() > deadline;
  });
  await removeAll(
    cluster,
    KINDS.filter((kind) => kind !== 'Event'),
  );
  cluster.forgetEvents();
}

async function removeAll(cluster: Cluster, kinds: readonly Kind[]): Promise<void> {
  const leftovers = (kind: Kind) =>
    cluster.seen(kind).filter((object) => kind !== 'Namespace' || !/^(default|kube-.*)$/.test(nameOf(object)));
  await cluster.until('the cluster to empty', async () => {
    for (const kind of kinds) {
      for (const object of leftovers(kind)) {
        await cluster.remove(kind, object);
        if (kind !== 'Namespace') continue;
        const finalized = { metadata: { name: nameOf(object) }, spec: { finalizers: [] } };
        await cluster.plane.request('PUT', `${objectPath(kind, object)}/finalize`, finalized);
      }
    }
    // A controller that has not heard of a removal yet may still create something.
    await cluster.catchUp();
    return kinds.every((kind) => leftovers(kind).length === 0);
  });
}
