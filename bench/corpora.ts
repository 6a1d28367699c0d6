import type { JsonObject } from '../src/lint/core/json.ts';
import * as make from './objects.ts';

export type Write = (path: string, ...objects: JsonObject[]) => void;

/** Writes a repository of some size and returns how many errors it holds. */
export type Corpus = (size: number, write: Write) => number;

const FAULTY_EVERY = 50;
const WAIT = { volumeBindingMode: 'WaitForFirstConsumer' };
const RWO = 'ReadWriteOnce';
const range = (length: number) => Array.from({ length }, (_, index) => index + 1);
const sizeOf = (number: number) => `${1 + (number % 7) * 5}Gi`;

export const kustomization = (rest: JsonObject) => ({
  apiVersion: 'kustomize.config.k8s.io/v1beta1',
  kind: 'Kustomization',
  ...rest,
});

function writeClasses(write: Write, folder = 'cluster'): void {
  const parameters = { provisioningMode: 'efs-ap', fileSystemId: 'fs-0123456789abcdef0', directoryPerms: '700' };
  write(
    `${folder}/classes.yaml`,
    make.storageClass('block', 'ebs.csi.aws.com', { ...WAIT, parameters: { type: 'gp3' } }),
    make.storageClass('shared', 'efs.csi.aws.com', { parameters }),
    make.storageClass('local', 'kubernetes.io/no-provisioner', WAIT),
  );
}

function storageUser(app: string, number: number): [workload: JsonObject, ...storage: JsonObject[]] {
  const claimOn = (name: string, mode = RWO) => make.claim(app, make.claimSpec(name, mode, sizeOf(number)));
  if (number % FAULTY_EVERY === 0) return [make.deployment(app, 3, 'RollingUpdate'), claimOn('block')];
  const share = number % 20;
  if (share < 6) return [make.statefulSet(app, 3, make.claimSpec('block', RWO, sizeOf(number)))];
  if (share < 11) return [make.deployment(app, 3, 'RollingUpdate'), claimOn('shared', 'ReadWriteMany')];
  if (share > 13) return [make.deployment(app, 1), claimOn('block')];
  const volume = make.localVolume(app, `node-${share}`, sizeOf(number), { claimRef: { namespace: app, name: 'data' } });
  return [make.deployment(app, 1), volume, claimOn('local')];
}

/** A GitOps repository in which every fiftieth app has three replicas on one ReadWriteOnce disk. */
export const apps: Corpus = (size, write) => {
  writeClasses(write);
  for (const number of range(size)) {
    const app = `app-${number}`;
    const [workload, ...storage] = storageUser(app, number);
    write(`apps/${app}/namespace.yaml`, make.object('v1', 'Namespace', { name: app }));
    write(`apps/${app}/workload.yaml`, workload);
    if (storage.length > 0) write(`apps/${app}/storage.yaml`, ...storage);
    write(`apps/${app}/network.yaml`, ...make.network(app));
    write(`apps/${app}/settings.yaml`, make.configMap(app));
    if (number % 100 === 0) write(`cluster/definitions/${number}.yaml`, make.definition(`g${number}.example.com`));
  }
  return Math.floor(size / FAULTY_EVERY);
};

/** Unreserved local volumes, for which as many claims compete. */
function writeStaticApps(count: number, nodes: number, write: Write): number {
  writeClasses(write);
  for (const number of range(count)) {
    const app = `app-${number}`;
    const volume = make.localVolume(app, `node-${1 + (number % nodes)}`, sizeOf(number));
    write(
      `apps/${app}.yaml`,
      volume,
      make.claim(app, make.claimSpec('local', RWO, sizeOf(number))),
      make.deployment(app, 1),
    );
  }
  return 0;
}

export const staticVolumes: Corpus = (size, write) => writeStaticApps(size, 20, write);

/** Ten apps with local volumes on each node. */
export const nodes: Corpus = (size, write) => {
  write('cluster/nodes.yaml', ...range(size).map((number) => make.node(`node-${number}`)));
  return writeStaticApps(size * 10, size, write);
};

/** Overlays of one base of ten apps. The first raises a Deployment to three replicas. */
export const overlays: Corpus = (size, write) => {
  const names = range(10).map((number) => `app-${number}`);
  writeClasses(write, 'base');
  for (const app of names)
    write(`base/${app}.yaml`, make.deployment(app, 1), make.claim(app, make.claimSpec('block', RWO, '1Gi')));
  write(
    'base/kustomization.yaml',
    kustomization({ resources: ['classes.yaml', ...names.map((app) => `${app}.yaml`)] }),
  );
  for (const number of range(size)) {
    const patch = `- op: replace\n  path: /spec/replicas\n  value: ${number === 1 ? 3 : 1}\n`;
    const patches = [{ target: { kind: 'Deployment', name: 'app-1' }, patch }];
    write(
      `overlays/site-${number}/kustomization.yaml`,
      kustomization({ resources: ['../../base'], namePrefix: `site-${number}-`, patches }),
    );
  }
  return 1;
};

function writeOverlaid(app: string, claim: JsonObject, write: Write, prod: JsonObject = {}): void {
  write(`apps/${app}/base/claim.yaml`, claim);
  write(`apps/${app}/base/kustomization.yaml`, kustomization({ resources: ['claim.yaml'] }));
  write(`apps/${app}/overlays/dev/kustomization.yaml`, kustomization({ resources: ['../../base'] }));
  write(`apps/${app}/overlays/prod/kustomization.yaml`, kustomization({ resources: ['../../base'], ...prod }));
}

/** Apps with two overlays each, beside one plain folder of static volumes. */
export const overlaysOnVolumes: Corpus = (size, write) => {
  writeClasses(write);
  for (const number of range(size)) {
    const app = `app-${number}`;
    write(`volumes/${app}.yaml`, make.localVolume(app, `node-${1 + (number % 3)}`, sizeOf(number)));
    writeOverlaid(app, make.claim(app, make.claimSpec('local', RWO, sizeOf(number))), write);
  }
  return 0;
};

/** A fix for every claim. One in ten takes two steps, and one in ten would break an overlay: those are returned. */
export const refusedFixes: Corpus = (size, write) => {
  const patches = [{ target: { kind: 'PersistentVolumeClaim' }, patch: '[{op: remove, path: /spec/volumemode}]' }];
  for (const number of range(size)) {
    const app = `app-${number}`;
    const claimWith = (more: JsonObject) => make.claim(app, { ...make.claimSpec('block', RWO, '1Gi'), ...more });
    if (number % 10 === 0) writeOverlaid(app, claimWith({ volumemode: 'Filesystem' }), write, { patches });
    else write(`apps/${app}/claim.yaml`, claimWith({ accessModes: number % 10 === 5 ? 'RWO' : ['RWO'] }));
  }
  return Math.floor(size / 10);
};

export const replicas: Corpus = (size, write) => {
  writeClasses(write);
  write('store.yaml', make.statefulSet('store', size, make.claimSpec('block', RWO, '1Gi')));
  return 0;
};
