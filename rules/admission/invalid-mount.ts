import { defineRule, type Field, formatPath, type Mount, wholeWorkloads } from '../../src/lint/engine/api.ts';
import {
  forbidden,
  invalid,
  notDescending,
  type Refusal,
  type Refusals,
  repeats,
  reportRefusals,
  required,
} from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A mount repeats a path, has a malformed subPath, or combines options that exclude each other',
  symptoms: [
    'volumeMounts[*].mountPath: Invalid value: *: must be unique',
    'volumeMounts[*].mountPath: Required value',
    'volumeMounts.subPath: Invalid value: *: must be a relative path',
    "volumeMounts.subPath: Invalid value: *: must not contain '..'",
    'subPathExpr: Invalid value: *: subPathExpr and subPath are mutually exclusive',
    'volumeMounts.mountPropagation: Forbidden: Bidirectional mount propagation is available only to privileged containers',
    'volumeMounts.recursiveReadOnly: Forbidden: may only be specified when *',
  ],
  check({ cluster, report }) {
    for (const { mounts } of wholeWorkloads(cluster).flatMap(({ containers }) => containers)) {
      const help = 'Mount each volume at a path of its own, or combine them in a projected volume.';
      reportRefusals(report, [
        mounts.map(mountRefusals),
        repeats(mounts.map(({ field }) => field.at('mountPath'))).map(([path, first]) => ({
          ...invalid(path, 'must be unique', help),
          cause: `one container has two mounts at ${path.value}`,
          related: [{ at: first, label: 'first mounted here' }],
        })),
      ]);
    }
  },
});

function mountRefusals(mount: Mount): Refusals {
  const { field, spec } = mount;
  const exclusive = 'subPathExpr and subPath are mutually exclusive';
  const options = [
    Boolean(spec.subPath) && notDescending(field.at('subPath')),
    Boolean(spec.subPathExpr) && notDescending(field.at('subPathExpr')),
    spec.mountPropagation === 'Bidirectional' && unprivilegedPropagation(mount),
    (spec.recursiveReadOnly === 'Enabled' || spec.recursiveReadOnly === 'IfPossible') && recursiveReadOnly(field),
  ];
  return [
    !spec.name && required(field.at('name')),
    !spec.mountPath && required(field.at('mountPath')),
    Boolean(spec.subPath && spec.subPathExpr) && invalid(field.at('subPathExpr'), exclusive, 'Keep one of the two.'),
    // The server leaves the mount's index out of these paths.
    options.map((refusal) => refusal && { ...refusal, path: formatPath(refusal.at.path.toSpliced(-2, 1)) }),
  ];
}

function unprivilegedPropagation({ field, container }: Mount): Refusal | false {
  const privileged = container.field.at('securityContext', 'privileged');
  if (privileged.value === true || privileged.isUnknown) return false;
  return {
    at: field.at('mountPropagation'),
    cause: `Bidirectional propagation needs container ${container.name} to be privileged`,
    error: 'Forbidden: Bidirectional mount propagation is available only to privileged containers',
    help: 'Use HostToContainer, or set securityContext.privileged: true if the container must mount on the node.',
  };
}

function recursiveReadOnly(mount: Field): Refusal | false {
  const readOnly = mount.at('readOnly');
  const condition =
    readOnly.value !== true && !readOnly.isUnknown
      ? 'readOnly is true'
      : (mount.at('mountPropagation').string() ?? 'None') !== 'None' && 'mountPropagation is None or not specified';
  if (!condition) return false;
  return forbidden(
    mount.at('recursiveReadOnly'),
    `may only be specified when ${condition}`,
    `recursiveReadOnly is allowed only when ${condition}`,
    'Set readOnly: true and no mountPropagation, or remove recursiveReadOnly.',
  );
}
