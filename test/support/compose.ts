import { relative } from 'node:path';
import { stringify } from 'yaml';
import { originOf } from '../../src/lint/core/origin.ts';
import { memoryHost } from '../../src/lint/host/memory.ts';
import { composeTargets } from '../../src/lint/layout/compose.ts';
import { openWorkspace } from '../../src/lint/source/workspace.ts';
import { scratchFolder } from './repository.ts';

/** Files whose content is text, an object or a list of documents. */
export function asText(files) {
  const textOf = (content) => (typeof content === 'string' ? content : [content].flat().map(yaml).join('---\n'));
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, textOf(content)]));
}

export const yaml = (value) => stringify(value, { aliasDuplicateObjects: false, lineWidth: 0 });

export function compose(files, paths = ['.'], host = memoryHost({ '.git/HEAD': '', ...asText(files) })) {
  const { targets, problems } = composeTargets(openWorkspace({ fs: host, runner: host, paths }));
  return {
    targets,
    problems,
    reasons: [...new Set(targets.flatMap(({ unchecked }) => unchecked.map(({ reason }) => reason)))],
    target: (name) => targets.find((target) => target.name === name),
    /** Each target's objects as Kind/name, or Kind/namespace/name. */
    outline: Object.fromEntries(
      targets.map((target) => [target.name + (target.dormant ? ' (dormant)' : ''), ids(target)]),
    ),
  };
}

export function ids({ resources }) {
  return resources
    .filter(({ kind }) => !/^(?:Kustomization|Application|ApplicationSet)$/.test(kind))
    .map(({ kind, namespace, name }) => [kind, namespace, name].filter(Boolean).join('/'))
    .sort();
}

export const find = (target, kind, name) =>
  target.resources.find((resource) => resource.kind === kind && (!name || resource.name === name));

/** The lines that wrote a field, the last writer first, as "file: text". */
export function writersOf(resource, ...path) {
  const lines = [];
  for (let origin = originOf(resource, path); origin; origin = origin.replaces) {
    const { file } = origin.document;
    const line = file.text.slice(0, origin.document.locate(origin.path).start).split('\n').length;
    lines.push(`${relative('/repo', file.path)}: ${file.text.split('\n')[line - 1].trim()}`);
  }
  return lines;
}

/** Writes the files to a folder that is removed after the test. */
export function onDisk(files) {
  const { path, write } = scratchFolder();
  write(asText(files));
  return path;
}

export const object = (apiVersion, kind, name, rest = {}) => ({
  apiVersion,
  kind,
  ...rest,
  metadata: { name, ...rest.metadata },
});

export const claim = (name, spec = {}, metadata = {}) =>
  object('v1', 'PersistentVolumeClaim', name, {
    metadata,
    spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } }, ...spec },
  });

export const storageClass = (name, rest = {}) =>
  object('storage.k8s.io/v1', 'StorageClass', name, { provisioner: 'ebs.csi.aws.com', ...rest });

export const deployment = (name, claimName = name, metadata = {}) =>
  object('apps/v1', 'Deployment', name, {
    metadata,
    spec: {
      replicas: 1,
      strategy: { type: 'Recreate' },
      selector: { matchLabels: { app: name } },
      template: {
        metadata: { labels: { app: name } },
        spec: {
          containers: [{ name: 'app', image: 'app:1', volumeMounts: [{ name: 'data', mountPath: '/data' }] }],
          volumes: [{ name: 'data', persistentVolumeClaim: { claimName } }],
        },
      },
    },
  });

export const flux = (name, path, spec = {}, metadata = {}) =>
  object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, {
    metadata: { namespace: 'flux-system', ...metadata },
    spec: { path, sourceRef: { kind: 'GitRepository', name: 'flux-system' }, ...spec },
  });
