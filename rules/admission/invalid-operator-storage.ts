import {
  because,
  defineRule,
  describeObject,
  operatorFaultsIn,
  operatorResources,
  unique,
} from '../../src/lint/engine/api.ts';

export default defineRule({
  id: 'invalid-operator-storage',
  stage: 'admission',
  severity: 'error',
  summary: 'A custom resource describes its storage in a way that its operator refuses or ignores',
  symptoms: unique(operatorResources.flatMap(({ faults = [] }) => faults.flatMap(({ symptom }) => symptom ?? []))),
  check({ cluster, report }) {
    for (const { at, fault } of operatorFaultsIn(cluster)) {
      const { outcome, cause, assuming, symptom, help } = fault;
      report(
        because(`${describeObject(at.resource)} ${outcome}`, { at, cause, assumptions: [assuming], symptom, help }),
      );
    }
  },
});
