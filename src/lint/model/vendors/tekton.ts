import { type Field, fieldOf } from '../../core/field.ts';
import type { Cluster } from '../types.ts';

export const TEKTON = 'tekton.dev';

/** The spec of each PipelineRun or TaskRun. */
export function tektonRunsIn(cluster: Cluster, kind: 'PipelineRun' | 'TaskRun'): Field[] {
  return cluster
    .resources(TEKTON, kind)
    .filter(({ source }) => source !== 'snapshot')
    .map((run) => fieldOf(run, 'spec'));
}

/** The spec that a run or a pipeline's task embeds or names. Undefined when it is not in these files. */
export function tektonSpecFor(caller: Field, kind: 'Pipeline' | 'Task', cluster: Cluster): Field | undefined {
  const [embedded, reference] = [caller.at(`${kind.toLowerCase()}Spec`), caller.at(`${kind.toLowerCase()}Ref`)];
  if (embedded.isSet) return embedded;
  const name = reference.at('name').string();
  if (!name || ['resolver', 'bundle'].some((key) => reference.at(key).isSet)) return undefined;
  return cluster.object(TEKTON, reference.at('kind').string() ?? kind, name, caller.resource.namespace)?.at('spec');
}

export function tektonTasksOf(pipeline: Field | undefined): Field[] {
  return ['tasks', 'finally'].flatMap((key) => pipeline?.items(key) ?? []);
}

/** The field that names the pipeline's workspace which a task is given. */
export function workspaceBehind(binding: Field): Field {
  return binding.at(binding.at('workspace').isSet ? 'workspace' : 'name');
}
