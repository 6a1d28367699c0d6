import {
  type Cluster,
  type Container,
  defineRule,
  type Flaw,
  filesIn,
  holdsConfig,
  type Mount,
  mountHolding,
  PROJECTED_SOURCES,
} from '../../src/lint/engine/api.ts';

const TOKEN_FOLDER = '/run/secrets';

export default defineRule({
  severity: 'error',
  summary: 'A volume is mounted at /, or where a ConfigMap or Secret mount leaves no place for it',
  symptoms: [
    'error mounting * to rootfs at *: not a directory',
    'mounting * to rootfs * at * caused *not a directory',
    'Are you trying to mount a directory onto a file (or vice-versa)?',
    'error mounting * to rootfs at *: *mkdir* read-only file system',
    'error mounting * to rootfs at "/": mountpoint * is on the top of rootfs',
  ],
  check({ cluster, reportFlaw }) {
    for (const container of cluster.containers) {
      const mounts = container.mounts.filter(({ field, volume }) => volume && field.at('mountPath').string());
      for (const mount of mounts) {
        const flaw = atRoot(mount) ?? insideConfig(mount, mounts, cluster) ?? overToken(mount, container, cluster);
        if (flaw) reportFlaw(`container ${container.name} of ${container.workload.title} will not start`, flaw);
      }
    }
  },
});

const isPresented = ({ volume }: Mount) => PROJECTED_SOURCES.has(volume?.type ?? '');

function atRoot(mount: Mount): Flaw | undefined {
  if (mount.path !== '/') return undefined;
  return {
    at: mount.field.at('mountPath'),
    label: 'replaces the whole image',
    cause: `volume ${mount.volume?.name} is mounted at /`,
    symptom: 'error mounting "..." to rootfs at "/": mountpoint "..." is on the top of rootfs',
    help: holdsConfig(mount)
      ? 'Mount it at a folder, or mount one file with subPath and its full path.'
      : 'Mount it at a folder.',
  };
}

/** The kubelet prepares a folder for each mount inside a ConfigMap or a Secret, which is read-only. It prepares no file. */
function insideConfig(mount: Mount, mounts: readonly Mount[], cluster: Cluster): Flaw | undefined {
  const path = mount.path;
  const subPath = mount.field.at('subPath').string();
  if (!subPath || !mount.volume) return undefined;
  const outer = mountHolding({ mounts: mounts.filter((other) => other.path !== path) }, path);
  if (!outer || !isPresented(outer) || outer.path === '/') return undefined;
  const isFile = filesIn(mount.volume, cluster)?.includes(subPath);
  if (!(isFile ?? /\w\.[a-z]{2,5}$/.test(subPath))) return undefined;
  return {
    at: mount.field.at('mountPath'),
    label: 'a file inside that mount',
    cause: `the file ${path} lies inside the read-only ${outer.volume?.type} volume at ${outer.path}`,
    assumptions: [!isFile && !isPresented(mount) && `${subPath} is a file`],
    symptom: `error mounting "..." to rootfs at "${path}": not a directory`,
    help: 'Mount the file outside that folder, mount the others one by one with subPath, or combine them in a projected volume.',
    related: [{ at: outer.field.at('mountPath'), label: 'read-only' }],
  };
}

/** The token goes to /var/run/secrets, so the kubelet does not see that it lands inside this mount. */
function overToken(mount: Mount, { workload }: Container, cluster: Cluster): Flaw | undefined {
  if (mount.path !== TOKEN_FOLDER || !isPresented(mount) || mount.spec.subPath) return undefined;
  const { pod, namespace } = workload;
  const account = cluster.object('', 'ServiceAccount', pod.serviceAccountName ?? 'default', namespace);
  const setting = [workload.podField, account]
    .map((holder) => holder?.at('automountServiceAccountToken'))
    .find((field) => field?.mayBeSet);
  if (setting && setting.value !== true) return undefined;
  return {
    at: mount.field.at('mountPath'),
    label: 'read-only',
    cause: `the service account's token cannot be mounted inside the ${mount.volume?.type} volume at ${TOKEN_FOLDER}`,
    assumptions: ['/var/run links to /run in the image'],
    symptom: `error mounting "..." to rootfs at "/var/run/secrets/kubernetes.io/serviceaccount": mkdir ${TOKEN_FOLDER}/kubernetes.io: read-only file system`,
    help: `Mount it at a folder below ${TOKEN_FOLDER}, or set automountServiceAccountToken: false.`,
  };
}
