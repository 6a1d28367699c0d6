import {
  defineRule,
  isFragment,
  isMounted,
  listOf,
  nameOfVolume,
  namesOf,
  nearMiss,
  suggest,
  type Workload,
} from '../../src/lint/engine/api.ts';
import { diagnosticOf } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A mount or device names a volume that the pod does not have',
  symptoms: ['volumeMounts[*].name: Not found: *', 'volumeDevices[*].name: Not found: *'],
  check({ cluster, report, unchecked }) {
    for (const workload of cluster.workloads) {
      const uses = workload.containers.flatMap(({ mounts, devices }) => [...mounts, ...devices]);
      const reported = new Set<string>();
      for (const { field, volume, container } of uses) {
        const at = field.at('name');
        const name = volume ? undefined : at.string();
        if (!name || reported.has(name)) continue;
        reported.add(name);
        if (isFragment(workload) || mayHaveOtherVolumes(workload)) {
          unchecked('a mount names a volume that may be defined outside these files', at);
          continue;
        }
        const names = namesOf(workload.volumes);
        const unused = workload.volumes.filter((each) => !isMounted(each));
        const meant = nearMiss(name, names) ?? (unused.length === 1 ? unused[0]?.name : undefined);
        const choices = names.length > 0 ? `; the pod has ${listOf(names)}` : '';
        report(
          diagnosticOf({
            ...suggest(at, meant, 'no such volume'),
            cause: `container ${container.name} uses the volume ${name}, which is not defined${choices}`,
            error: `Not found: "${name}"`,
            help: meant
              ? `Write name: ${meant}, or add a volume called ${name}.`
              : `Add a volume called ${name} to the pod, or remove this entry.`,
            related: [
              { at: workload.volumes.find((each) => each.name === meant)?.field, label: `the volume ${meant}` },
            ],
          }),
        );
      }
    }
  },
});

/** A list or a name that cannot be read. A volume with no name is a fault of its own. */
function mayHaveOtherVolumes({ field, podField, volumes }: Workload): boolean {
  return (
    podField.at('volumes').isUnknown ||
    field.at('spec', 'volumeClaimTemplates').isUnknown ||
    volumes.some((volume) => !nameOfVolume(volume).string())
  );
}
