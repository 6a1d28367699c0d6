import { descendants, type Field, fieldOf } from '../../core/field.ts';
import type { Resource } from '../../core/resource.ts';
import { memoize } from '../../util/collections.ts';
import type { Cluster } from '../types.ts';

const ARGO = 'argoproj.io';
const CONTAINERS = [
  'container',
  'script',
  'containerSet',
  'containerSet.containers.*',
  'initContainers.*',
  'sidecars.*',
];
const MOUNTS = CONTAINERS.map((path) => `${path}.volumeMounts.*.name`);

/** What Argo Workflows runs for a Workflow, a CronWorkflow, or a WorkflowTemplate that nothing else refers to. */
export interface WorkflowRun {
  readonly resource: Resource;
  /** Its own, and then that of its `workflowTemplateRef`. */
  readonly specs: readonly Field[];
  readonly entrypoint: WorkflowTemplate | undefined;
  /** All that it reaches in these files. */
  readonly templates: readonly WorkflowTemplate[];
}

export interface WorkflowTemplate {
  readonly field: Field;
  /** The names of the volumes that its containers mount. */
  readonly mounts: readonly Field[];
  /** The steps or tasks that it starts. */
  readonly calls: { readonly step: Field; readonly template: WorkflowTemplate }[];
}

export const workflowRunsIn = memoize((cluster: Cluster): WorkflowRun[] => {
  const all = ['Workflow', 'CronWorkflow', 'WorkflowTemplate'].flatMap((kind) => cluster.resources(ARGO, kind));
  const runs = all.flatMap((resource) => runOf(resource, cluster) ?? []);
  const borrowed = new Set(
    runs.flatMap(({ resource, specs, templates }) =>
      [...specs, ...templates.map(({ field }) => field)]
        .map((field) => field.resource)
        .filter((each) => each !== resource),
    ),
  );
  return runs.filter(({ resource }) => !borrowed.has(resource));
});

function runOf(resource: Resource, cluster: Cluster): WorkflowRun | undefined {
  const specOf = (reference: Field) => {
    const isShared = reference.at('clusterScope').value === true;
    const name = reference.at('name').string() ?? '';
    const kind = isShared ? 'ClusterWorkflowTemplate' : 'WorkflowTemplate';
    const found = cluster.object(ARGO, kind, name, isShared ? undefined : resource.namespace);
    return found ? [found.at('spec')] : [];
  };
  const own = resource.kind === 'CronWorkflow' ? fieldOf(resource, 'spec', 'workflowSpec') : fieldOf(resource, 'spec');
  const base = own.at('workflowTemplateRef');
  const specs = [own, ...(base.isSet ? specOf(base) : [])];
  if (base.isSet && specs.length === 1) return undefined;

  const reached = new Map<unknown, WorkflowTemplate>();
  // A template that is borrowed with templateRef looks further names up in its own object.
  const named = (name: Field, scope: readonly Field[]) =>
    scope.flatMap((spec) => spec.items('templates')).find((each) => each.at('name').value === name.value);
  const visit = (field: Field | undefined, scope: readonly Field[]): WorkflowTemplate | undefined => {
    if (!field?.isSet || reached.has(field.value)) return reached.get(field?.value);
    const template: WorkflowTemplate = { field, mounts: MOUNTS.flatMap((path) => descendants(field, path)), calls: [] };
    reached.set(field.value, template);
    for (const step of [...descendants(field, 'steps.*.*'), ...descendants(field, 'dag.tasks.*')]) {
      const reference = step.at('templateRef');
      const home = reference.isSet ? specOf(reference) : scope;
      const [inline, name] = [step.at('inline'), (reference.isSet ? reference : step).at('template')];
      const called = visit(inline.isSet ? inline : named(name, home), home);
      if (called) template.calls.push({ step, template: called });
    }
    return template;
  };
  const [entrypoint] = ['entrypoint', 'onExit'].map((key) => {
    const name = specs.map((spec) => spec.at(key)).find(({ isSet }) => isSet);
    return name && visit(named(name, specs), specs);
  });
  return { resource, specs, entrypoint, templates: [...reached.values()] };
}

/** The names under `volumes` and `volumeClaimTemplates` of a workflow's spec or of one template. */
export function workflowVolumesIn(holder: Field): Field[] {
  return ['volumes.*.name', 'volumeClaimTemplates.*.metadata.name', 'templateDefaults.volumes.*.name'].flatMap((path) =>
    descendants(holder, path),
  );
}

/** A step that runs beside another, or beside copies of itself, when both mount the volume. */
export function parallelStepOn(volume: string, { specs, templates }: WorkflowRun): Field | undefined {
  if (specs.some((spec) => spec.at('parallelism').value === 1)) return undefined;
  const mountsIt = (template: WorkflowTemplate, seen = new Set<WorkflowTemplate>()): boolean =>
    !seen.has(template) &&
    (template.mounts.some(({ value }) => value === volume) ||
      template.calls.some((call) => mountsIt(call.template, seen.add(template))));
  for (const { field, calls } of templates) {
    if (field.at('parallelism').value === 1) continue;
    // A step with a condition may exclude the others.
    const steps = calls
      .filter(({ step, template }) => !step.at('when').isSet && mountsIt(template))
      .map(({ step }) => step);
    const step = steps.find(
      (each, index) => isFannedOut(each) || steps.slice(0, index).some((other) => overlap(each, other, field)),
    );
    if (step) return step;
  }
  return undefined;
}

function isFannedOut(step: Field): boolean {
  return step.items('withItems').length > 1 || step.at('withParam').isSet || step.at('withSequence').isSet;
}

function overlap(a: Field, b: Field, template: Field): boolean {
  const tasks = template.items('dag', 'tasks');
  if (tasks.length === 0) return a.path.at(-2) === b.path.at(-2);
  const follows = (task: Field, other: Field) => {
    const earlier = new Set(dependenciesOf(task));
    for (const name of earlier) {
      for (const next of tasks.filter((each) => each.at('name').value === name).flatMap(dependenciesOf))
        earlier.add(next);
    }
    return earlier.has(String(other.at('name').value));
  };
  return !follows(a, b) && !follows(b, a);
}

function dependenciesOf(task: Field): string[] {
  const expression = task.at('depends').string() ?? '';
  return [...task.strings('dependencies'), ...(expression.match(/[\w-]+/g) ?? [])];
}
