import { claimsBoundTo, defineRule, groupBy, isAtLeast, type Volume } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'warning',
  summary: 'Two PVs share a volumeHandle, so the kubelet takes them for one',
  symptoms: ['Unable to attach or mount volumes: unmounted volumes=[*]*: timed out waiting for the condition'],
  check({ cluster, report }) {
    const groups = groupBy(cluster.volumes, handleOf);
    const claimsOf = (volume: Volume) => claimsBoundTo(volume, cluster).filter((claim) => claim.volume === volume);
    const hangs = !isAtLeast(cluster.facts.kubernetesVersion, '1.35');
    for (const [handle, [first, ...others]] of groups) {
      if (handle === undefined || !first || others.length === 0) continue;
      const usersOf = (volume: Volume) => claimsOf(volume).flatMap(({ uses }) => uses.map(({ workload }) => workload));
      const mountedBy = new Map(usersOf(first).map((workload) => [workload, first]));
      for (const volume of others) {
        const users = usersOf(volume);
        const both = hangs ? users.find((workload) => mountedBy.has(workload)) : undefined;
        const twin = (both && mountedBy.get(both)) ?? first;
        for (const workload of users) mountedBy.set(workload, volume);
        // One disk wanted by two pods is a conflict at the attach stage.
        const attaches = claimsOf(volume)[0]?.backing.attaches ?? volume.driver?.attaches;
        if (!both && (attaches || attributesOf(volume) === attributesOf(first))) continue;
        report({
          at: volume.field.at('spec', 'csi', 'volumeHandle'),
          label: 'not unique',
          message: both
            ? `${both.title} will hang in ContainerCreating: PVs ${twin.name} and ${volume.name} have one volumeHandle, so the kubelet mounts only one`
            : `pods on one node may get each other's files: PVs ${twin.name} and ${volume.name} differ in their attributes but have one volumeHandle`,
          symptom:
            both &&
            `Unable to attach or mount volumes: unmounted volumes=[${volume.name}]: timed out waiting for the condition`,
          help: 'Give each PV a handle of its own. If both are the same storage, mount one PVC twice with subPath.',
          related: [
            { at: twin.field.at('spec', 'csi', 'volumeHandle'), label: 'the same handle' },
            ...[twin, volume].map((each) => ({
              at: claimsOf(each)[0]?.field.at('metadata', 'name'),
              label: `bound to ${each.name}`,
            })),
            { at: both?.podField.at('volumes'), label: 'mounts both' },
          ],
        });
      }
    }
  },
});

function handleOf({ field }: Volume): string | undefined {
  const [driver, handle] = ['driver', 'volumeHandle'].map((key) => field.at('spec', 'csi', key).string());
  return driver && handle ? `${driver}^${handle}` : undefined;
}

function attributesOf({ field }: Volume): string {
  const entries = field.entries('spec', 'csi', 'volumeAttributes');
  return JSON.stringify(entries.map(([key, { value }]) => [key, value]).sort());
}
