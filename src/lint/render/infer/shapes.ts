import { type Field, parentOf } from '../../core/field.ts';
import { holdsKey, isObject } from '../../core/json.ts';
import type { Resource } from '../../core/resource.ts';
import { nearMiss } from '../../util/words.ts';
import { derived, type ObjectTemplate, orElse, spread, type Template, UNKNOWN } from '../recipes/template.ts';
import { isSwitchedOff, isWholeObject, namesAnyClass } from './conventions.ts';
import type { Inferrer } from './inferrer.ts';

/** What the pod templates and claim templates in a custom resource stand for, and where they lie. */
interface Shapes {
  readonly resources: Resource[];
  readonly read: Field[];
}

const SHAPE_KEY = /^(?:volumes|requests)$/;
const TEMPLATE_KEY = /[cC]laim(?:Templates?|Spec)$|^pvcTemplate$/;
const CLAIM_FIELDS = ['volumeName', 'selector', 'volumeAttributesClassName'];
const PLACEMENT_FIELDS = ['nodeName', 'nodeSelector', 'affinity', 'tolerations'];

/** Finds templates by their shape, at any depth and under any key. */
export function readShapes(inferrer: Inferrer): Shapes {
  const shapes: Shapes = { resources: [], read: [] };
  const visit = (field: Field): void => {
    if (!holdsKey(field.value, SHAPE_KEY) || shapes.read.some(({ value }) => value === field.value)) return;
    if (isSwitchedOff(field) || isWholeObject(field)) return;
    const { resources, read } = workloadIn(field, inferrer) ?? claimAt(field, inferrer) ?? { resources: [], read: [] };
    shapes.resources.push(...resources);
    shapes.read.push(...read);
    if (!read.includes(field)) field.children().forEach(visit);
  };
  visit(inferrer.root);
  return shapes;
}

/** An operator may fill in what the spec leaves out, so that stays unknown. */
function claimAt(spec: Field, inferrer: Inferrer): Shapes | undefined {
  if (!spec.at('resources', 'requests', 'storage').isSet) return undefined;
  const isTemplate = spec.path.some((key) => TEMPLATE_KEY.test(String(key)));
  // Under any other key, a class may be spelt in the operator's own way, which the conventions cover.
  if (!isTemplate && spec.at('storageClass').isSet) return undefined;
  const className = spec.at('storageClassName');
  const resources = inferrer.claim(
    spec,
    derived(spec, {
      ...Object.fromEntries(CLAIM_FIELDS.map((key) => [key, orElse(spec.at(key), isTemplate ? undefined : UNKNOWN)])),
      storageClassName: orElse(className, isTemplate && !namesAnyClass(inferrer.root) ? undefined : UNKNOWN),
      accessModes: orElse(spec.at('accessModes'), UNKNOWN),
      resources: { requests: { storage: spec.at('resources', 'requests', 'storage') } },
      volumeMode: spec.at('volumeMode'),
      dataSource: UNKNOWN,
    }),
  );
  return { resources, read: [spec] };
}

/** `holder` has the pod template as a child, beside the settings of its controller, or is a bare pod spec. */
function workloadIn(holder: Field, inferrer: Inferrer): Shapes | undefined {
  const template = holder
    .entries()
    .find(([key, child]) => /emplate(?:Spec)?$/.test(key) && isPod(child.at('spec')))?.[1];
  const pod = template?.at('spec') ?? holder;
  if (!isPod(pod)) return undefined;
  const controller = template ? holder : pod.path.at(-1) === 'spec' ? pod : parentOf(pod);
  const finishes = ['Never', 'OnFailure'].includes(String(pod.at('restartPolicy').value));
  // Elsewhere a template is often a patch on a pod that the operator makes up.
  const isComplete =
    template !== undefined &&
    (finishes || controller.at('selector').isSet) &&
    pod.items('containers').every((container) => container.at('image').isSet);
  const claimTemplates = controller.at('volumeClaimTemplates');
  const hasOwnClaims = isComplete && !finishes && claimTemplates.items().length > 0;
  if (!isComplete && claimVolumesOf(pod).length === 0) return undefined;
  const podTemplate = {
    metadata: { labels: template?.at('metadata', 'labels'), annotations: template?.at('metadata', 'annotations') },
    spec: isComplete ? pod : partialPod(pod),
  };
  const common = { selector: UNKNOWN, template: derived(template ?? pod, podTemplate) };
  const replicas = ['replicas', 'replicaCount'].map((key) => controller.at(key)).find(({ isSet }) => isSet);
  const strategy = controller.at('strategy');
  const isStrategy = ['RollingUpdate', 'Recreate'].includes(String(strategy.at('type').value));
  const object: ObjectTemplate = finishes
    ? {
        apiVersion: 'batch/v1',
        kind: 'Job',
        spec: {
          ...common,
          parallelism: replicas ?? controller.at('parallelism'),
          completions: controller.at('completions'),
        },
      }
    : hasOwnClaims
      ? {
          apiVersion: 'apps/v1',
          kind: 'StatefulSet',
          spec: {
            ...common,
            replicas,
            serviceName: UNKNOWN,
            podManagementPolicy: UNKNOWN,
            volumeClaimTemplates: claimTemplates,
          },
        }
      : {
          apiVersion: 'apps/v1',
          kind: 'Deployment',
          spec: { ...common, replicas, strategy: isStrategy ? strategy : UNKNOWN },
        };
  return { resources: inferrer.workload(controller, object), read: [pod, ...(hasOwnClaims ? [claimTemplates] : [])] };
}

function isPod(field: Field): boolean {
  const containers = field.items('containers');
  return containers.length > 0 && containers.every(({ value }) => isObject(value));
}

function claimVolumesOf(pod: Field): Field[] {
  const isClaim = (volume: Field) =>
    volume.at('persistentVolumeClaim', 'claimName').isSet || volume.at('ephemeral', 'volumeClaimTemplate').isSet;
  return pod.items('volumes').filter((volume) => volume.at('name').isSet && isClaim(volume));
}

/** The claims, their mounts and the placement. Other mounts may be of the operator's volumes, unless they are typos. */
function partialPod(pod: Field): Template {
  const volumes = claimVolumesOf(pod);
  const containers = pod.items('containers');
  const nameOf = (field: Field) => String(field.at('name').value);
  const mountsOf = (container: Field) => container.items('volumeMounts');
  const mounted = containers.flatMap(mountsOf).map(nameOf);
  const names = volumes.map(nameOf);
  const others = pod
    .items('volumes')
    .map(nameOf)
    .filter((name) => !names.includes(name));
  const idle = names.filter((name) => !mounted.includes(name));
  const isOfClaim = (name: string) => names.includes(name) || (!others.includes(name) && nearMiss(name, idle));
  return derived(pod, {
    ...Object.fromEntries(PLACEMENT_FIELDS.map((key) => [key, pod.at(key)])),
    securityContext: {
      ...spread(pod.at('securityContext')),
      fsGroup: orElse(pod.at('securityContext', 'fsGroup'), UNKNOWN),
    },
    volumes: volumes.map((volume) =>
      derived(
        volume,
        Object.fromEntries(['name', 'persistentVolumeClaim', 'ephemeral'].map((key) => [key, volume.at(key)])),
      ),
    ),
    containers: containers.map((container) =>
      derived(container, {
        name: orElse(container.at('name'), UNKNOWN),
        image: UNKNOWN,
        securityContext: UNKNOWN,
        volumeMounts: mountsOf(container).filter((mount) => mount.at('mountPath').isSet && isOfClaim(nameOf(mount))),
      }),
    ),
  });
}
