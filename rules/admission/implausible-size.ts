import {
  assumedDriverOf,
  type Claim,
  type Cluster,
  compareQuantities,
  type Diagnostic,
  defineRule,
  describeObject,
  type Field,
  parseQuantity,
  suggest,
  titleOf,
  traitsOf,
} from '../../src/lint/engine/api.ts';
import { storageOf } from '../common/chain.ts';
import { sizeLimits, storageSizes } from '../common/validation/claims.ts';

const SMALLEST_USEFUL = parseQuantity('10Mi');

export default defineRule({
  severity: 'warning',
  summary: 'A size is accepted but cannot be meant, such as 500m, which is half a byte',
  symptoms: ['fractional byte value * is invalid, must be an integer'],
  check({ cluster, report }) {
    for (const at of [...storageSizes(cluster), ...sizeLimits(cluster)]) report(wrongUnit(at));
    for (const claim of cluster.claims) {
      report(tooSmallForFilesystem(claim, cluster));
      if (!claim.size || claim.spec.resources?.limits === undefined) continue;
      const at = claim.field.at('spec', 'resources', 'limits', 'storage');
      const limit = parseQuantity(at.value);
      if (!limit || compareQuantities(limit, claim.size) >= 0 || wrongUnit(at)) continue;
      report({
        at,
        message: `no volume can satisfy both sizes of ${claim.title}: its limit of ${limit.text} is below its request of ${claim.size.text}`,
        help: 'Remove the limit, or raise it to the request.',
      });
    }
  },
});

function wrongUnit(at: Field): Diagnostic | undefined {
  // A bare 1 is the usual filler where the size means nothing, as on a file share.
  const [, amount, milli] = /^(\d+(?:\.\d+)?)(m?)$/.exec(String(at.value)) ?? [];
  const bytes = Number(amount) / (milli ? 1000 : 1);
  if (!(bytes > 0 && bytes <= 4096) || (bytes === 1 && !milli)) return undefined;
  const meant = `${amount}${milli ? 'Mi' : 'Gi'}`;
  return {
    ...suggest(at, meant),
    message: `${describeObject(at.resource)} gets next to no space: ${at.value} is ${bytes} bytes`,
    symptom: Number.isInteger(bytes) ? undefined : `fractional byte value "${at.value}" is invalid, must be an integer`,
    help: milli ? `The suffix m means thousandths. Write ${meant}.` : `Add a unit, as in ${meant}.`,
  };
}

/** A token size means nothing on a file share, and a cloud rounds it up. Elsewhere it is the size of the disk. */
function tooSmallForFilesystem(claim: Claim, cluster: Cluster): Diagnostic | undefined {
  const { size, sizeField, backing, binding } = claim;
  if (!size || !SMALLEST_USEFUL || compareQuantities(size, SMALLEST_USEFUL) >= 0 || wrongUnit(sizeField))
    return undefined;
  if (!backing.driver?.exactSize || binding.state === 'static' || claim.volumeMode !== 'Filesystem') return undefined;
  // The driver refuses so small an xfs, which has a rule of its own.
  const traits = traitsOf(claim, cluster);
  if (traits?.storage !== 'block' || traits.fsType === 'xfs') return undefined;
  return {
    at: sizeField,
    label: 'a real limit here',
    message: `${claim.title} will be full at once: ${titleOf(backing.driver)} makes a disk of about ${size.text}, most of which the filesystem takes`,
    assumptions: [assumedDriverOf(claim)],
    help: 'Ask for the space that the data needs, such as 1Gi.',
    related: [storageOf(claim)],
  };
}
