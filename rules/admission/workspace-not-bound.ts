import {
  type Cluster,
  type Diagnostic,
  defineRule,
  describeObject,
  type Field,
  nearMiss,
  TEKTON,
  tektonRunsIn,
  tektonSpecFor,
  tektonTasksOf,
  workspaceBehind,
} from '../../src/lint/engine/api.ts';
import { isNoneOf } from '../common/validation/refusal.ts';

export default defineRule({
  severity: 'error',
  summary: 'A Tekton run or pipeline gives no volume for a workspace that is required',
  symptoms: [
    'pipeline requires workspace with name "*" be provided by pipelinerun',
    'declared workspace "*" is required but has not been bound',
    'pipeline task "*" expects workspace with name "*" but none exists in pipeline spec',
  ],
  check({ cluster, report }) {
    for (const run of tektonRunsIn(cluster, 'PipelineRun')) report(unbound(run, 'Pipeline', cluster));
    for (const run of tektonRunsIn(cluster, 'TaskRun')) report(unbound(run, 'Task', cluster));
    // A spec that is embedded in a run inherits the run's workspaces, so only named Pipelines are held to theirs.
    for (const pipeline of cluster.objects(TEKTON, 'Pipeline').map((each) => each.at('spec'))) {
      const declared = namesIn(pipeline);
      for (const task of tektonTasksOf(pipeline)) {
        const at = task.items('workspaces').map(workspaceBehind).find(isNoneOf(declared));
        report(at ? undeclared(at, task, declared ?? []) : unbound(task, 'Task', cluster));
      }
    }
  },
});

/** Undefined unless all are known. */
function namesIn(holder: Field): string[] | undefined {
  const list = holder.at('workspaces');
  const names = list.items().map((workspace) => workspace.at('name').string());
  return !list.isUnknown && names.every((name) => name !== undefined) ? names : undefined;
}

function unbound(caller: Field, kind: 'Pipeline' | 'Task', cluster: Cluster): Diagnostic | undefined {
  const bound = namesIn(caller);
  const required = tektonSpecFor(caller, kind, cluster)
    ?.items('workspaces')
    .filter((each) => !each.at('optional').value);
  const missing = required?.map((workspace) => workspace.at('name')).find(isNoneOf(bound));
  if (!missing) return undefined;
  const typo = nearMiss(String(missing.value), bound ?? []);
  return {
    at: caller.at('workspaces'),
    label: typo ? `is ${typo} a typo for ${missing.value}?` : `nothing for ${missing.value}`,
    message: `${describeObject(caller.resource)} will fail before its steps start: it binds nothing to the workspace ${missing.value}, which the ${kind} requires`,
    assumptions: [kind === 'Task' && 'Tekton has no default-task-run-workspace-binding'],
    symptom:
      kind === 'Pipeline'
        ? `pipeline requires workspace with name "${missing.value}" be provided by pipelinerun`
        : `declared workspace "${missing.value}" is required but has not been bound`,
    help: `Add an entry named ${missing.value} to workspaces, or mark the workspace as optional.`,
    related: [{ at: missing, label: 'required' }],
  };
}

function undeclared(at: Field, task: Field, declared: readonly string[]): Diagnostic {
  const meant = nearMiss(String(at.value), declared);
  return {
    at,
    label: meant ? `did you mean ${meant}?` : 'no such workspace',
    message: `Tekton will refuse ${describeObject(at.resource)}: it declares no workspace ${at.value}`,
    symptom: `pipeline task "${task.at('name').value ?? ''}" expects workspace with name "${at.value}" but none exists in pipeline spec`,
    help: "Name one of the pipeline's workspaces, or add this one to them.",
  };
}
