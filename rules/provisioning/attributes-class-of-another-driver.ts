import { type Claim, csiNameOf, defineRule, provisionRequestsIn, STORAGE_GROUP } from '../../src/lint/engine/api.ts';
import { assumedCsi } from '../common/assumptions.ts';
import { chainOf } from '../common/chain.ts';
import { reportRefusedClaims, symptomsOf } from '../common/drivers/refusals.ts';

export default defineRule({
  severity: 'error',
  summary:
    "A PVC's VolumeAttributesClass is for another driver, or for a kind of disk that its StorageClass does not make",
  symptoms: [
    'VAC * referenced in PVC is for driver * which does not match driver name *',
    ...symptomsOf('attributes-class'),
  ],
  check(context) {
    const { cluster, report } = context;
    const nameOf = ({ field }: Claim) => field.at('spec', 'volumeAttributesClassName');
    const help = 'Remove volumeAttributesClassName, or use another StorageClass.';
    reportRefusedClaims(context, 'attributes-class', help, nameOf);
    for (const { claim, driver, request } of provisionRequestsIn(cluster)) {
      const [at, { provisioner }] = [nameOf(claim), request];
      const name = at.string();
      const driverName = name
        ? cluster.object(STORAGE_GROUP, 'VolumeAttributesClass', name)?.at('driverName')
        : undefined;
      const other = driverName?.string();
      if (!other || !provisioner || other === csiNameOf(provisioner) || driver?.csi === false) continue;
      report({
        at,
        label: `for ${other}`,
        message: `${claim.title} will stay Pending: VolumeAttributesClass ${name} is for ${other}, and its volume comes from ${provisioner}`,
        symptom: `VAC ${name} referenced in PVC is for driver ${other} which does not match driver name ${csiNameOf(provisioner)}`,
        help: `Name a VolumeAttributesClass whose driverName is ${csiNameOf(provisioner)}.`,
        assumptions: [assumedCsi(driver)],
        related: [{ at: driverName, label: 'another driver' }, ...chainOf(claim)],
      });
    }
  },
});
