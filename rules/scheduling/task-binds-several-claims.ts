import {
  type Cluster,
  defineRule,
  describeObject,
  type Field,
  fieldOf,
  tektonRunsIn,
  tektonSpecFor,
  tektonTasksOf,
  uniqueBy,
  workspaceBehind,
} from '../../src/lint/engine/api.ts';

const REFUSED = 'more than one PersistentVolumeClaim is bound';

export default defineRule({
  severity: 'warning',
  summary: "A Tekton task gets two PVCs, which Tekton's default way of placing pods refuses",
  symptoms: [REFUSED],
  check({ cluster, report }) {
    if (allowsSeveral(cluster)) return;
    for (const run of tektonRunsIn(cluster, 'PipelineRun')) {
      for (const task of tektonTasksOf(tektonSpecFor(run, 'Pipeline', cluster))) {
        const wanted = task.items('workspaces').map((binding) => workspaceBehind(binding).value);
        const [first, second] = claimsAmong(run, wanted);
        if (!first || !second) continue;
        report({
          at: second,
          label: 'a second PVC',
          message: `task ${task.at('name').value ?? ''} of ${describeObject(run.resource)} will fail before its steps start: its workspaces are on two PVCs, and Tekton allows one`,
          assumptions: ["Tekton's coschedule flag has its default value"],
          symptom: REFUSED,
          help: 'Put both workspaces on one PVC, each with a subPath, or set the feature flag coschedule to pipelineruns.',
          related: [
            { at: first, label: 'the first PVC' },
            { at: task.at('workspaces'), label: 'gets both' },
          ],
        });
        break;
      }
    }
  },
});

function claimsAmong(run: Field, workspaces: readonly unknown[]): Field[] {
  const claims = run
    .items('workspaces')
    .filter((binding) => workspaces.includes(binding.at('name').value))
    .flatMap((binding) => [binding.at('persistentVolumeClaim', 'claimName'), binding.at('volumeClaimTemplate')])
    .filter(({ isSet, isUnknown }) => isSet && !isUnknown);
  return uniqueBy(claims, (claim) => claim.string() ?? claim);
}

function allowsSeveral(cluster: Cluster): boolean {
  return [
    ...cluster.resources('', 'ConfigMap').flatMap((map) => (map.name === 'feature-flags' ? fieldOf(map, 'data') : [])),
    ...cluster.objects('operator.tekton.dev', 'TektonConfig').map((config) => config.at('spec', 'pipeline')),
  ].some(
    (flags) =>
      (flags.at('coschedule').value ?? 'workspaces') !== 'workspaces' ||
      String(flags.at('disable-affinity-assistant').value) === 'true',
  );
}
