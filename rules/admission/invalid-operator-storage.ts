import { defineRule, describeObject, operatorFaultsIn, operatorResources, unique } from '../../src/lint/engine/api.ts';

export default defineRule({
  severity: 'error',
  summary: 'A custom resource describes its storage in a way that its operator refuses or ignores',
  symptoms: unique(operatorResources.flatMap(({ faults = [] }) => faults.flatMap(({ symptom }) => symptom ?? []))),
  check({ cluster, reportFlaw }) {
    for (const { at, fault } of operatorFaultsIn(cluster)) {
      const { outcome, cause, assuming, symptom, help } = fault;
      reportFlaw(`${describeObject(at.resource)} ${outcome}`, { at, cause, assumptions: [assuming], symptom, help });
    }
  },
});
