import { type Mention, mention } from '../../src/lint/engine/rule.ts';
import { valueIn } from '../../src/lint/model/lookup.ts';
import type { Claim, PodVolume } from '../../src/lint/model/types.ts';

const MOST_USERS_SHOWN = 3;

/** Where a pod volume asks for its storage. */
export function referenceOf(volume: PodVolume) {
  return volume.type === 'persistentVolumeClaim' ? volume.field.at('persistentVolumeClaim', 'claimName') : volume.field;
}

/** The pods that wait for a claim. A template's own workload is left out: it is the same object. */
export function usersOf(claim: Claim, label = 'this pod waits for it'): Mention[] {
  return claim.uses
    .filter(({ field }) => field.resource !== claim.field.resource)
    .slice(0, MOST_USERS_SHOWN)
    .map((volume) => ({ at: referenceOf(volume), label }));
}

/** What stands behind a claim: its volume if it has one in sight, otherwise its class. */
export function storageOf(claim: Claim): Mention | undefined {
  const { binding, storageClass } = claim;
  if (binding.state === 'static') return mention(binding.volumes[0]?.source?.field, 'bound to this volume');
  return mention(valueIn(storageClass)?.field?.at('provisioner'), 'provisioned by this class');
}
