import { type Container, type Device, defineRule, wholeWorkloads } from '../../src/lint/engine/api.ts';
import { backstep, invalid, type Refusals, repeats, reportRefusals, required } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A raw block device is not backed by a PVC, or clashes with a mount or another device',
  symptoms: [
    'can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode',
    'volumeMounts[*].name: Invalid value: *: must not already exist in volumeDevices',
    'volumeDevices[*].name: Invalid value: *: must not already exist in volumeMounts',
    'devicePath: Invalid value: *: must not already exist as a path in volumeMounts',
    'volumeDevices[*].*: Invalid value: *: must be unique',
    "devicePath: Invalid value: *: can not contain backsteps ('..')",
  ],
  check({ cluster, report }) {
    for (const container of wholeWorkloads(cluster).flatMap(({ containers }) => containers)) {
      if (container.devices.length === 0) continue;
      reportRefusals(report, [
        container.devices.map(deviceRefusals),
        clashes(container, 'name', 'name', 'must not already exist in volumeMounts'),
        clashes(container, 'devicePath', 'mountPath', 'must not already exist as a path in volumeMounts'),
      ]);
    }
  },
});

function deviceRefusals({ field, volume }: Device): Refusals {
  const [name, path] = [field.at('name'), field.at('devicePath')];
  const reason = 'can only use volume source type of PersistentVolumeClaim or Ephemeral for block mode';
  const climbs = backstep(path);
  return [
    required(name),
    required(path) || (climbs && invalid(path, "can not contain backsteps ('..')", climbs.help)),
    volume !== undefined &&
      volume.claim === undefined &&
      volume.type !== 'unknown' && {
        ...invalid(name, reason, 'Use a PVC with volumeMode: Block, or move the entry to volumeMounts.'),
        cause: `only a PVC can be a block device, and ${volume.name} is a volume of type ${volume.type}`,
        related: [{ at: volume.field, label: 'not a PVC' }],
      },
  ];
}

function clashes({ mounts, devices }: Container, deviceKey: string, mountKey: string, whenMounted: string): Refusals {
  const own = new Set(devices.map(({ field }) => field.at(deviceKey)));
  return repeats([...mounts.map(({ field }) => field.at(mountKey)), ...own])
    .filter(([at]) => own.has(at))
    .map(([at, first]) => ({
      ...invalid(at, own.has(first) ? 'must be unique' : whenMounted, 'Remove or change one of the two entries.'),
      related: [{ at: first, label: 'also used here' }],
    }));
}
