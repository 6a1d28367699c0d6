import type { JsonObject } from '../src/lint/core/json.ts';
import { apps, type Corpus, kustomization, type Write } from './corpora.ts';
import * as make from './objects.ts';

/** One app in a hundred, from the fourteenth on, installs the local chart. */
const isCharted = (app: string) => /^app-\d*14$/.test(app);
const appsUpTo = (size: number) => Array.from({ length: size }, (_, index) => `app-${index + 1}`);

/** Writes the apps of the plain corpus with each one's files under `folder`, and lists those in a kustomization. */
function writeApps(size: number, write: Write, folder: string, extras = (_app: string): JsonObject => ({})): number {
  const names = new Map<string, string[]>();
  const planted = apps(size, (path, ...objects) => {
    const [, app, name = ''] = /^apps\/(.*)\/(.*)/.exec(path) ?? [];
    if (app) names.set(app, [...(names.get(app) ?? []), name]);
    write(app ? `apps/${app}/${folder}/${name}` : path, ...objects);
  });
  for (const [app, own] of names) {
    const { resources = [], ...rest } = extras(app);
    write(
      `apps/${app}/${folder}/kustomization.yaml`,
      kustomization({ namespace: app, resources: [own, resources].flat(), ...rest }),
    );
  }
  return planted;
}

function writeChart(write: Write): void {
  const claim = make.object(
    'v1',
    'PersistentVolumeClaim',
    { name: 'cache' },
    {
      spec: make.claimSpec('block', 'ReadWriteOnce', '{{ .Values.persistence.size }}'),
    },
  );
  write('charts/cache/Chart.yaml', { apiVersion: 'v2', name: 'cache', version: '1.0.0' });
  write('charts/cache/values.yaml', { persistence: { size: '1Gi' } });
  write('charts/cache/templates/claim.yaml', claim);
}

/** Each app has a base and two overlays, which two clusters gather. */
export const overlaidApps: Corpus = (size, write) => {
  for (const environment of ['dev', 'prod']) {
    const overlays = appsUpTo(size).map((app) => `apps/${app}/overlays/${environment}`);
    for (const folder of overlays) {
      const app = folder.split('/')[1] ?? '';
      const kind = Number(app.slice(4)) % 20 < 6 && !/[05]0$/.test(app) ? 'StatefulSet' : 'Deployment';
      write(
        `${folder}/patch.yaml`,
        make.object('apps/v1', kind, { name: app, namespace: app }, { spec: { minReadySeconds: 5 } }),
      );
      write(
        `${folder}/kustomization.yaml`,
        kustomization({ resources: ['../../base'], patches: [{ path: 'patch.yaml' }] }),
      );
    }
    write(
      `clusters/${environment}/kustomization.yaml`,
      kustomization({ resources: ['cluster', ...overlays].map((path) => `../../${path}`) }),
    );
  }
  write('cluster/kustomization.yaml', kustomization({ resources: ['classes.yaml'] }));
  return writeApps(size, write, 'base');
};

/** Each app has a Flux Kustomization, which takes variables from one ConfigMap. */
export const fluxApps: Corpus = (size, write) => {
  const inFlux = (name: string) => ({ name, namespace: 'flux-system' });
  const sourceRef = { kind: 'GitRepository', ...inFlux('flux-system') };
  const sync = (name: string, path: string, rest: JsonObject = {}) =>
    make.object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', inFlux(name), {
      spec: { interval: '1h', prune: true, path: `./${path}`, sourceRef, ...rest },
    });
  write(
    'clusters/prod/sync.yaml',
    make.object('source.toolkit.fluxcd.io/v1', 'GitRepository', inFlux('flux-system'), {
      spec: { url: 'https://example.com/deploy.git' },
    }),
    sync('flux-system', 'clusters/prod'),
    sync('cluster', 'cluster'),
    sync('apps', 'apps'),
  );
  write(
    'clusters/prod/settings.yaml',
    make.object('v1', 'ConfigMap', inFlux('settings'), { data: { CACHE_SIZE: '2Gi' } }),
  );
  write('apps/kustomization.yaml', kustomization({ resources: appsUpTo(size).map((app) => `${app}/sync.yaml`) }));
  writeChart(write);
  for (const app of appsUpTo(size)) {
    const postBuild = { substituteFrom: [{ kind: 'ConfigMap', name: 'settings' }] };
    write(`apps/${app}/sync.yaml`, sync(app, `apps/${app}/app`, { targetNamespace: app, postBuild }));
    if (!isCharted(app)) continue;
    const spec = {
      chart: { spec: { chart: './charts/cache', sourceRef } },
      values: { persistence: { size: `\${CACHE_SIZE}` } },
    };
    write(
      `apps/${app}/app/release.yaml`,
      make.object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', { name: 'cache' }, { spec }),
    );
  }
  return writeApps(size, write, 'app', (app) => ({ resources: isCharted(app) ? ['release.yaml'] : [] }));
};

/** Each app has an Argo CD Application, and one more brings those. */
export const argoApps: Corpus = (size, write) => {
  const application = (name: string, namespace: string, source: JsonObject) => {
    const destination = { server: 'https://kubernetes.default.svc', namespace };
    const spec = { source: { repoURL: 'https://example.com/deploy.git', ...source }, destination };
    return make.object('argoproj.io/v1alpha1', 'Application', { name, namespace: 'argocd' }, { spec });
  };
  write('bootstrap/root.yaml', application('root', 'argocd', { path: 'argocd' }));
  write('argocd/cluster.yaml', application('cluster', 'default', { path: 'cluster' }));
  writeChart(write);
  for (const app of appsUpTo(size)) {
    write(`argocd/${app}.yaml`, application(app, app, { path: `apps/${app}/app` }));
    if (!isCharted(app)) continue;
    const helm = { valueFiles: [`/apps/${app}/values.yaml`] };
    write(`argocd/${app}-cache.yaml`, application(`${app}-cache`, app, { path: 'charts/cache', helm }));
    write(`apps/${app}/values.yaml`, { persistence: { size: '2Gi' } });
  }
  return writeApps(size, write, 'app');
};

const edit = (kind: string, name: string, from: string, to: string) => ({ kind, name, from, to });

/** For each layout, edits that each add an error. Those of a chart need helm. */
export const edits = {
  apps: [
    edit('a workload', 'apps/app-14/workload.yaml', 'replicas: 1', 'replicas: 3'),
    edit('a PVC', 'apps/app-14/storage.yaml', 'ReadWriteOnce', 'ReadWriteMany'),
    edit('a StorageClass', 'cluster/classes.yaml', 'type: gp3', 'typ: gp3'),
  ],
  overlaidApps: [
    edit('a patch', 'apps/app-14/overlays/prod/patch.yaml', 'minReadySeconds', 'replicas'),
    edit('an overlay', 'apps/app-14/overlays/prod/kustomization.yaml', 'patch.yaml', 'pacth.yaml'),
    edit('a base', 'apps/app-14/base/workload.yaml', 'replicas: 1', 'replicas: 3'),
    edit('the top kustomization', 'clusters/prod/kustomization.yaml', 'app-14/overlays', 'app-14/overlay'),
    edit('a StorageClass', 'cluster/classes.yaml', 'type: gp3', 'typ: gp3'),
  ],
  fluxApps: [
    edit('a Flux Kustomization', 'apps/app-14/sync.yaml', 'app-14/app', 'app-14/apps'),
    edit('a kustomization', 'apps/app-14/app/kustomization.yaml', 'storage.yaml', 'stroage.yaml'),
    edit('a HelmRelease', 'apps/app-14/app/release.yaml', `\${CACHE_SIZE}`, '2GB'),
    edit('a template', 'charts/cache/templates/claim.yaml', 'ReadWriteOnce', 'RWO'),
    edit('a StorageClass', 'cluster/classes.yaml', 'type: gp3', 'typ: gp3'),
  ],
  argoApps: [
    edit('an Application', 'argocd/app-14.yaml', 'app-14/app', 'app-14/apps'),
    edit('a values file', 'apps/app-14/values.yaml', '2Gi', '2GB'),
    edit('a workload', 'apps/app-14/app/workload.yaml', 'replicas: 1', 'replicas: 3'),
  ],
};
