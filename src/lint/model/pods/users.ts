import { holds, type Value } from '../../catalog/conditions.ts';
import type { Field } from '../../core/field.ts';
import { claimRequest } from '../requests.ts';
import type { Claim, Cluster, Container, Mount, PodVolume, Workload } from '../types.ts';
import { imageOf } from './applications.ts';
import { commandsOf } from './container-settings.ts';

export interface NonRootUser {
  /** `user 1000`, or `a non-root user`. */
  readonly title: string;
  readonly id: number | undefined;
  /** What makes it so: `runAsUser`, `runAsNonRoot` or the image. */
  readonly field: Field;
}

export interface Writer {
  readonly mount: Mount;
  readonly user: NonRootUser;
}

/** A security setting as it applies to a container, whose own overrides the pod's. */
export function securitySetting({ field, workload }: Container, key: string): Field {
  const own = field.at('securityContext', key);
  return own.mayBeSet ? own : workload.podField.at('securityContext', key);
}

export function fsGroupOf({ podField }: Workload): Field {
  return podField.at('securityContext', 'fsGroup');
}

/** Undefined when the container runs as root, or may. */
export function nonRootUserOf(container: Container): NonRootUser | undefined {
  const runAsUser = securitySetting(container, 'runAsUser');
  const isGiven = runAsUser.mayBeSet;
  const id = isGiven ? runAsUser.number() : imageOf(container)?.build.user;
  if (id) return { title: `user ${id}`, id, field: isGiven ? runAsUser : container.field.at('image') };
  const field = securitySetting(container, 'runAsNonRoot');
  return id !== 0 && field.value === true ? { title: 'a non-root user', id, field } : undefined;
}

/** The first non-root container that mounts the volume writable, unless another one may put the permissions right. */
export function unaidedWriterOf(volume: PodVolume): Writer | undefined {
  if (volume.mounts.some(mayPrepare)) return undefined;
  // A sidecar works on what the main container makes, whose image may well set the owner.
  const main = volume.workload.containers.find(({ isInit }) => !isInit);
  if (main && !nonRootUserOf(main) && volume.mounts.some((mount) => mount.container === main && mount.isWritable))
    return undefined;
  for (const mount of volume.mounts) {
    const user = mount.isWritable && !mount.field.at('readOnly').isUnknown && nonRootUserOf(mount.container);
    if (user) return { mount, user };
  }
  return undefined;
}

/** An init container that may be root, or any container that changes owners or modes. */
export function mayPrepare({ container }: Mount): boolean {
  if (container.isInit && !nonRootUserOf(container)) return true;
  return commandsOf(container).some((words) => words.includes('chown') || words.includes('chmod'));
}

/** For storage that gives every file to one user: that user, null where the driver picks one. */
export function ownerFixedFor(claim: Claim | undefined, cluster: Cluster): { readonly id: Value } | undefined {
  const fixed = claim?.backing.driver?.fixedOwner;
  if (!claim || !fixed || claim.binding.state === 'static') return undefined;
  const request = claimRequest(claim, cluster);
  return holds(fixed.when, request)
    ? { id: fixed.uidParameter ? request.parameter(fixed.uidParameter) : null }
    : undefined;
}

/** Whether admission gives every pod a user and an fsGroup, as OpenShift does. */
export function assignsIds({ facts }: Cluster): boolean {
  return facts.platform?.assignsIds === true;
}

/** Some pod may set the owner or the mode of its files before they are used. */
export function mayBePrepared({ uses }: Claim): boolean {
  return uses.some(({ mounts }) => mounts.some(mayPrepare));
}
