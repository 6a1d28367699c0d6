import type { Field } from '../../../core/field.ts';
import type { Release } from '../../../core/release.ts';
import type { Resource } from '../../../core/resource.ts';
import type { Contents } from '../../../core/target.ts';
import {
  derived,
  type ObjectTemplate,
  passedOn,
  spread,
  synthesise,
  type Template,
  UNKNOWN,
} from '../../recipes/template.ts';
import { App, type Entry, enabledIn, ifGiven, textIn } from './app.ts';
import { podTemplateOf, selectorOf } from './pod.ts';
import { claimsOf, claimTemplatesOf } from './storage.ts';

/** The workloads, claims and raw resources of a bjw-s app-template release, versions 1 to 5. */
export function expandAppTemplate(release: Release): Contents {
  const app = new App(release);
  const items = [...app.values.at('controllers').entries(), ...app.values.at('persistence').entries()];
  const isInDoubt = release.hasHiddenValues || items.some(([, item]) => item.isUnknown || item.at('enabled').isUnknown);
  const claims = claimsOf(app);
  const gap = {
    reason: `the ${isInDoubt ? 'values' : 'chart version'} of release ${release.name} could not be told`,
    kinds: ['PersistentVolumeClaim'],
    namespace: release.namespace,
    names: (name: string) => name.includes(app.fullname),
  };
  return {
    resources: [
      ...claims,
      ...app.controllers.flatMap((controller) => workloadOf(app, controller)),
      ...rawResourcesOf(app),
    ],
    // The versions name their claims differently.
    gaps: isInDoubt || (!release.version && claims.length > 0) ? [gap] : [],
  };
}

/** Version 5 takes a whole manifest. Before it, `spec` holds all that follows the metadata. */
function rawResourcesOf(app: App): Resource[] {
  return enabledIn(app.values.at('rawResources')).flatMap(([id, item], _, { length }) => {
    const { apiVersion, kind, labels, annotations } = spread(item);
    const name = textIn(item.at('forceRename')) ?? app.nameOf([id, item], length, 'raw');
    return item.at('manifest').isSet
      ? passedOn(item, spread(item.at('manifest')), app.release.namespace, { name })
      : passedOn(item, { apiVersion, kind, ...spread(item.at('spec')) }, app.release.namespace, {
          name,
          labels,
          annotations,
        });
  });
}

function workloadOf(app: App, entry: Entry): Resource[] {
  const [, controller] = entry;
  const shape = shapeOf(app, entry);
  if (!shape) return [];
  const name = app.nameOf(entry, app.controllers.length, 'controller');
  const metadata = { name, namespace: app.release.namespace, annotations: hooksOf(controller.at('annotations')) };
  return synthesise(controller, { ...shape, metadata, spec: derived(controller, shape.spec) });
}

function hooksOf(annotations: Field): Template {
  const hooks = annotations.entries().filter(([key]) => /^(?:helm\.sh|argocd\.argoproj\.io)\//.test(key));
  return hooks.length > 0 ? Object.fromEntries(hooks) : undefined;
}

function shapeOf(app: App, entry: Entry): { apiVersion: string; kind: string; spec: ObjectTemplate } | undefined {
  const [id, controller] = entry;
  const running = (kind: string, spec: ObjectTemplate) => ({
    apiVersion: 'apps/v1',
    kind,
    spec: { selector: { matchLabels: selectorOf(app, id) }, template: podTemplateOf(app, entry), ...spec },
  });
  const job = (settings: Field) => ({
    parallelism: ifGiven(settings.at('parallelism')),
    completions: ifGiven(settings.at('completions')),
    template: podTemplateOf(app, entry, 'Never'),
  });
  const replicas = controller.at('horizontalPodAutoscaler').isSet ? UNKNOWN : app.setting(controller.at('replicas'), 1);
  switch (textIn(controller.at('type')) ?? 'deployment') {
    case 'deployment':
      return running('Deployment', { replicas, strategy: strategyOf(app, controller) });
    case 'statefulset':
      return running('StatefulSet', {
        replicas,
        serviceName: app.fullname,
        podManagementPolicy: ifGiven(controller.at('statefulset', 'podManagementPolicy')),
        persistentVolumeClaimRetentionPolicy: ifGiven(
          controller.at('statefulset', 'persistentVolumeClaimRetentionPolicy'),
        ),
        volumeClaimTemplates: derived(
          controller.at('statefulset', 'volumeClaimTemplates'),
          claimTemplatesOf(app, controller),
        ),
      });
    case 'daemonset':
      return running('DaemonSet', {});
    case 'job':
      return { apiVersion: 'batch/v1', kind: 'Job', spec: job(controller.at('job')) };
    case 'cronjob': {
      const settings = controller.at('cronjob');
      const spec = {
        schedule: ifGiven(settings.at('schedule')) ?? UNKNOWN,
        suspend: ifGiven(settings.at('suspend')),
        concurrencyPolicy: app.setting(settings.at('concurrencyPolicy'), 'Forbid'),
        jobTemplate: { spec: job(settings) },
      };
      return { apiVersion: 'batch/v1', kind: 'CronJob', spec };
    }
    default:
      return undefined;
  }
}

function strategyOf(app: App, controller: Field): Template {
  const type = controller.at('strategy');
  const limits = controller.at('rollingUpdate');
  const limit = (name: string, older: string): Template => {
    const field = limits.at(name).isSet ? limits.at(name) : limits.at(older);
    if (field.value !== 0) return app.setting(field);
    // Up to 4.1.1 the chart drops a zero, and by version 5 it keeps it.
    return app.isFrom('5.0') ? field : app.isFrom('4.1.2') || !app.release.isPinned ? UNKNOWN : undefined;
  };
  const rollingUpdate = {
    maxUnavailable: limit('maxUnavailable', 'unavailable'),
    maxSurge: limit('maxSurge', 'surge'),
  };
  return derived(type, {
    type: type.value === '' ? derived(type, 'Recreate') : app.setting(type, 'Recreate'),
    rollingUpdate: type.value === 'RollingUpdate' ? derived(limits.isSet ? limits : type, rollingUpdate) : undefined,
  });
}
