import {
  applicationOf,
  argumentsOf,
  type Cluster,
  type Container,
  claimOf,
  commandsOf,
  defineRule,
  type Flaw,
  imageOf,
  type Mount,
  mountHolding,
  nonRootUserOf,
  normalizePath,
  ownerFixedFor,
  securitySetting,
} from '../../src/lint/engine/api.ts';
import { chainBehind } from '../common/chain.ts';

const TOLERATED = /\|\|/;
const ROOT_REFUSED = "container's runAsUser breaks non-root policy";

export default defineRule({
  severity: 'warning',
  summary: 'A container changes the owner of a volume without the right to',
  symptoms: [
    'chown: *: Operation not permitted',
    'chown: changing ownership of *: Operation not permitted',
    'chmod: changing permissions of *: Operation not permitted',
    ROOT_REFUSED,
  ],
  check({ cluster, reportFlaw }) {
    for (const container of cluster.containers) {
      const mount = mountChownedBy(container, cluster);
      const flaw = mount && (refusedAsRoot(container) ?? lackOfRight(container, mount) ?? fixedOwner(mount, cluster));
      if (!flaw) continue;
      const consequence = `container ${container.name} of ${container.workload.title} will fail to chown ${mount.path}`;
      const related = [
        { at: mount.field.at('mountPath'), label: 'the volume' },
        ...chainBehind(mount.volume, 'the storage'),
      ];
      reportFlaw(consequence, { symptom: `chown: ${mount.path}: Operation not permitted`, ...flaw, related });
    }
  },
});

/** By the container's own command, or by the entry point of a well-known image that starts as root. */
function mountChownedBy(container: Container, cluster: Cluster): Mount | undefined {
  if (container.mounts.length === 0) return undefined;
  if (imageOf(container)?.build.chownsTo && !container.spec.command && !nonRootUserOf(container)) {
    const mount = applicationOf(container, cluster)?.mount;
    if (mount?.outlivesPod) return mount;
  }
  if (argumentsOf(container).some((word) => word.includes('chown') && TOLERATED.test(word))) return undefined;
  return commandsOf(container)
    .filter(([program, ...rest]) => program === 'chown' || (program === 'find' && rest.includes('chown')))
    .flatMap((words) => words.filter((word) => word.startsWith('/')))
    .map((path) => mountHolding(container, path))
    .find((mount) => mount && (mount.outlivesPod || !nonRootUserOf(container)));
}

function refusedAsRoot(container: Container): Flaw | undefined {
  const policy = securitySetting(container, 'runAsNonRoot');
  if (policy.value !== true || securitySetting(container, 'runAsUser').number() !== 0) return undefined;
  return {
    at: policy,
    label: 'forbids user 0',
    cause: 'it asks to run as root under runAsNonRoot, so it is never started',
    symptom: ROOT_REFUSED,
    help: 'Set fsGroup on the pod and drop the chown, or give this container runAsNonRoot: false.',
  };
}

function lackOfRight(container: Container, mount: Mount): Flaw | undefined {
  const user = nonRootUserOf(container);
  if (user) {
    // Its own files, in a folder that it made, it may chown to itself.
    if (!commandsOf(container).some((words) => words.map(normalizePath).includes(mount.path))) return undefined;
    return {
      at: user.field,
      label: `runs as ${user.title}`,
      cause: 'only root may change an owner',
      help: 'Set fsGroup on the pod and drop the chown, or give this container runAsUser: 0 and runAsNonRoot: false.',
    };
  }
  const context = container.field.at('securityContext');
  const capabilities = context.at('capabilities');
  const lists = (key: string) => capabilities.strings(key).some((name) => /^(ALL|(CAP_)?CHOWN)$/i.test(name));
  if (!lists('drop') || lists('add') || capabilities.isPartlyUnknown || context.at('privileged').value === true)
    return undefined;
  return {
    at: capabilities.at('drop'),
    label: 'drops CHOWN',
    cause: 'it drops the CHOWN capability, without which even root may not',
    help: "Add CHOWN, FOWNER and DAC_OVERRIDE under capabilities.add, or run as the application's user and set fsGroup.",
  };
}

function fixedOwner(mount: Mount, cluster: Cluster): Flaw | undefined {
  // A server that must own its data has a rule of its own.
  if (!ownerFixedFor(claimOf(mount), cluster) || applicationOf(mount.container, cluster)) return undefined;
  return {
    at: mount.field.at('name'),
    label: 'its owner cannot change',
    cause: 'the storage gives every file to one fixed user',
    help: "Drop the chown, and set the owner in the StorageClass's parameters.",
  };
}
