import {
  defineRule,
  describeObject,
  type Field,
  fieldOf,
  nearMiss,
  uniqueBy,
  workflowRunsIn,
  workflowVolumesIn,
} from '../../src/lint/engine/api.ts';

// The controller adds these itself.
const BUILT_IN = ['var-run-argo', 'tmp-dir-argo', 'argo-staging', 'input-artifacts'];

export default defineRule({
  severity: 'warning',
  summary: 'A step of an Argo workflow mounts a volume that the workflow does not have',
  symptoms: ["volume '*' not found in workflow spec"],
  check({ cluster, report }) {
    for (const { resource, specs, templates } of workflowRunsIn(cluster)) {
      const mounts = templates.flatMap(({ field, mounts }) => {
        const holders = [...specs, field];
        const volumes = holders.flatMap(workflowVolumesIn);
        const isOpen = (holder: Field) => holder.at('podSpecPatch').isSet || holder.at('volumes').isUnknown;
        if (holders.some(isOpen) || volumes.some(({ isUnknown }) => isUnknown)) return [];
        const names = volumes.map(({ value }) => String(value));
        return mounts
          .filter((at) => at.string() && ![...names, ...BUILT_IN].includes(String(at.value)))
          .map((at) => ({ at, meant: nearMiss(String(at.value), names) }));
      });
      for (const { at, meant } of uniqueBy(mounts, ({ at }) => at.value)) {
        const isBorrowed = !specs.some((spec) => spec.resource === at.resource);
        const leftBehind =
          isBorrowed && workflowVolumesIn(fieldOf(at.resource, 'spec')).find(({ value }) => value === at.value);
        report({
          at: isBorrowed && specs[0] ? specs[0].at('volumes') : at,
          label: meant ? `did you mean ${meant}?` : `no volume ${at.value}`,
          message: `${describeObject(resource)} will fail at the step that mounts ${at.value}: ${leftBehind ? 'templateRef borrows a template without the volumes of its WorkflowTemplate' : 'the workflow has no volume of that name'}`,
          assumptions: ["the controller's workflowDefaults do not add it"],
          symptom: `volume '${at.value}' not found in workflow spec`,
          help: `Add ${at.value} to the volumes or volumeClaimTemplates of ${describeObject(resource)}.`,
          related: [
            { at: isBorrowed && at, label: 'mounted here' },
            { at: leftBehind, label: 'not borrowed' },
          ],
        });
      }
    }
  },
});
