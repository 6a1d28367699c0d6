import { titleOf } from '../catalog/drivers.ts';
import type { Claim, Workload } from './types.ts';

/** `claim data`, `claim template data` or `ephemeral volume data`. */
export function describeClaim({ form, name }: Claim): string {
  return `${{ object: 'claim', template: 'claim template', ephemeral: 'ephemeral volume' }[form]} ${name}`;
}

/** `Deployment notes`. */
export function describeWorkload({ kind, name }: Workload): string {
  return `${kind} ${name}`;
}

/** What a message must add when it rests on a driver guessed from the class name; otherwise empty. */
export function assumptionAbout({ backing, className }: Claim): string {
  return backing.isAssumed && backing.driver
    ? ` (assuming from its name that class ${className} is ${titleOf(backing.driver)})`
    : '';
}
