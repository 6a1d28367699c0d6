import { defineRule, provisionRequestsIn, refusalsOf, useOfSource, writtenSources } from '../../src/lint/engine/api.ts';
import { usersOfVolume } from '../common/chain.ts';
import { accessModeAt, flawOf, reportRefusedClaims, symptomsOf } from '../common/drivers/refusals.ts';

const HELP = 'Ask for ReadWriteOnce, or use a StorageClass whose driver offers this mode.';

export default defineRule({
  severity: 'error',
  summary: 'The driver does not offer the access mode',
  symptoms: symptomsOf('access-mode'),
  check(context) {
    const { cluster, reportFlaw, unchecked } = context;
    reportRefusedClaims(context, 'access-mode', HELP, accessModeAt);
    for (const { claim, driver, request } of provisionRequestsIn(cluster)) {
      if (!driver && request.provisioner)
        unchecked(`the driver ${request.provisioner} is not in the catalogue`, claim.classField);
    }
    for (const source of writtenSources(cluster)) {
      const { volume, title, field } = source;
      const use = volume && field.resource.source !== 'snapshot' && useOfSource(source, cluster);
      if (!use) continue;
      // The kubelet passes on only a volume's first mode. For an attachment, ReadWriteMany anywhere in the list wins.
      const modes = use.request.accessModes && volume.field.strings('spec', 'accessModes');
      const accessModes =
        use.driver.attaches && modes?.includes('ReadWriteMany') ? ['ReadWriteMany'] : modes?.slice(0, 1);
      const all = refusalsOf({ ...use, request: { ...use.request, accessModes } }, cluster, 'access-mode');
      // What a class would have said of an existing volume is not recorded in it.
      const refused = all.find(({ refusal }) => !refusal.when.parameters && !refusal.unless);
      if (!refused) continue;
      const help = 'List only the modes that the driver offers, on the PV and its PVC.';
      const flaw = flawOf(refused, accessModeAt(volume, refused.accessMode), help);
      const { atMount } = refused.refusal;
      reportFlaw(`${title} will not mount`, atMount ? flaw : { ...flaw, help }, {
        assumptions: [!atMount && 'the driver checks the mode of a PV that exists, too'],
        related: usersOfVolume(volume, cluster),
      });
    }
  },
});
