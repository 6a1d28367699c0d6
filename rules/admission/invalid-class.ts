import { defineRule, STORAGE_GROUP } from '../../src/lint/engine/api.ts';
import { parameterRefusals, storageClassRefusals } from '../common/validation/classes.ts';
import { DRIVER_NAME, metadataRefusals, reportRefusals, requiredAs } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A StorageClass or VolumeAttributesClass lacks a required field or has a malformed one',
  symptoms: [
    'The StorageClass * is invalid: provisioner: Required value',
    'provisioner: Invalid value: *: * must consist of alphanumeric characters*',
    'allowedTopologies[*].matchLabelExpressions[*].values: Required value',
    'allowedTopologies[*].matchLabelExpressions*: Duplicate value: *',
    'The VolumeAttributesClass * is invalid: *: Required value',
  ],
  check({ cluster, report }) {
    reportRefusals(report, cluster.objects(STORAGE_GROUP, 'StorageClass').map(storageClassRefusals));
    for (const object of cluster.objects(STORAGE_GROUP, 'VolumeAttributesClass')) {
      const parameters = object.at('parameters');
      reportRefusals(report, [
        metadataRefusals(object),
        requiredAs(object.at('driverName'), DRIVER_NAME),
        parameterRefusals(parameters),
        parameters.entries().length === 0 &&
          !parameters.isPartlyUnknown && {
            at: parameters,
            cause: 'it has no parameters',
            error: 'Required value: must contain at least one key/value pair',
            help: 'Add the attributes that the VolumeAttributesClass stands for.',
          },
      ]);
    }
  },
});
