import { describe, expect, test } from 'vitest';
import { diskHost } from '../src/lint/host/disk.ts';
import { verdictsOfChange } from './support/change.ts';
import { asText, claim, deployment, object, onDisk, storageClass, yaml } from './support/compose.ts';
import { helmRelease } from './support/expansion.ts';
import { run } from './support/run.ts';
import { hasProgram } from './support/tools.ts';

const verdictsIn = ({ stdout }) => JSON.parse(stdout).findings.map(({ severity, rule }) => `${severity} ${rule}`);
const JSON_REPORT = ['.', '--format', 'json'];
const lint = async (files) => verdictsIn(await run(JSON_REPORT, { files: asText({ '.git/HEAD': '', ...files }) }));
const lintWithHelm = async (files) =>
  verdictsIn(await run(JSON_REPORT, { host: diskHost(onDisk({ '.git/HEAD': '', ...files })) }));

const chart = (folder, ...objects) => ({
  [`${folder}/Chart.yaml`]: { apiVersion: 'v2', name: folder.split('/').at(-1), version: '1.0.0' },
  [`${folder}/values.yaml`]: { title: 'notes' },
  [`${folder}/templates/all.yaml`]: objects,
});
const scaledTo = (replicas) => object('apps/v1', 'Deployment', 'notes', { spec: { replicas } });

describe("a Fleet bundle's kustomization", () => {
  const bundle = (helm, replicas) => ({
    'notes/fleet.yaml': { defaultNamespace: 'web', helm, kustomize: { dir: 'patches' } },
    'notes/patches/kustomization.yaml': { patches: [{ path: 'scale.yaml' }] },
    'notes/patches/scale.yaml': scaledTo(replicas),
  });

  test('may patch what a chart outside the files makes', async () => {
    expect(await lint(bundle({ repo: 'https://charts.example.com', chart: 'notes' }, 3))).toEqual([]);
  });

  test.skipIf(!hasProgram('helm'))("is applied to the chart's output", async () => {
    const files = (replicas) => ({
      ...bundle({ chart: 'chart' }, replicas),
      ...chart('notes/chart', deployment('notes'), claim('notes', { storageClassName: 'disk' })),
      'notes/chart/templates/class.yaml': storageClass('disk', { volumeBindingMode: 'WaitForFirstConsumer' }),
    });
    expect(await lintWithHelm(files(1))).toEqual([]);
    expect(await lintWithHelm(files(3))).toEqual(['error rwo-multiple-replicas']);
  });

  test('with no chart, must hold what it patches', async () => {
    expect(await lint(bundle(undefined, 3))).toEqual(['error patch-does-not-apply']);
  });
});

test("Argo CD's Replace says nothing of storage that is known only from a chart's values", async () => {
  const helm = { values: yaml({ persistence: { size: '2Gi' } }) };
  const spec = {
    source: { repoURL: 'https://charts.example.com', chart: 'db', targetRevision: '1.0.0', helm },
    destination: { server: 'https://kubernetes.default.svc', namespace: 'web' },
    syncPolicy: { syncOptions: ['Replace=true'] },
  };
  expect(await lint({ 'db.yaml': object('argoproj.io/v1alpha1', 'Application', 'db', { spec }) })).toEqual([]);
});

test.each([
  [2, ['warning class-missing', 'warning class-missing']],
  [3, []],
])('beside a storage chart, a StorageClass that %i files name and none defines gives %j', async (count, expected) => {
  const apps = ['notes', 'wiki', 'mail'].slice(0, count);
  const files = apps.map((name) => [`${name}.yaml`, [deployment(name), claim(name, { storageClassName: 'vault-a' })]]);
  expect(await lint({ 'storage.yaml': helmRelease('longhorn', {}), ...Object.fromEntries(files) })).toEqual(expected);
});

test.each([
  ['annotations', ['warning duplicate-key']],
  ['labels', ['error yaml-syntax']],
])('in a kustomization, %s that are written twice give %j', async (key, expected) => {
  const twice = `metadata:\n  ${key}: { a: b }\n  ${key}: { c: d }\n`;
  const files = {
    'kustomization.yaml': { resources: ['a.yaml'] },
    'a.yaml': yaml(claim('notes')).replace('metadata:\n', twice),
  };
  expect(await lint(files)).toEqual(expected);
});

test.each([
  [{}, []],
  [{ storageClassName: '' }, ['warning binding-depends-on-order']],
])('a PVC with %j beside a PV that another names gives %j', async (spec, expected) => {
  const volume = (name, storage) =>
    object('v1', 'PersistentVolume', name, {
      spec: {
        accessModes: ['ReadWriteOnce'],
        capacity: { storage },
        nfs: { server: 'nas.example.com', path: `/${name}` },
      },
    });
  const named = claim('films', { storageClassName: '', volumeName: 'films' });
  const objects = [volume('films', '1Gi'), volume('spare', '9Gi'), named, claim('notes', spec)];
  expect(await lint({ 'a.yaml': objects })).toEqual(expected);
});

test.each([
  ['README.md.gotmpl', 'It makes a PersistentVolumeClaim.'],
  ['login.tf', 'resource "keycloak_mapper" "groups" {\n  claim_name = "groups"\n}\n'],
])('%s holds no storage', async (name, text) => {
  const files = asText({ 'a.yaml': claim('notes'), [name]: text });
  const { stdout } = await run(JSON_REPORT, { files });
  expect(JSON.parse(stdout).unchecked.filter(({ storage }) => storage)).toEqual([]);
});

describe.skipIf(!hasProgram('helm'))('with helm', () => {
  test.each([
    ['charts/notes', ['error invalid-size']],
    ['upstream/acme/notes', []],
  ])('a chart in %s that nothing installs gives %j', async (folder, expected) => {
    const faulty = claim('notes', { resources: { requests: { storage: '1gi' } } });
    expect(await lintWithHelm({ 'web.yaml': claim('web'), ...chart(folder, faulty) })).toEqual(expected);
  });

  test.each([
    ['{{ .media }}', []],
    ['false', ['warning claim-missing']],
  ])('a mounted PVC whose switch is %s gives %j', async (enabled, expected) => {
    const repoURL = 'https://git.example.com/fleet.git';
    const application = (name, source) => ({
      metadata: { name },
      spec: {
        source: { repoURL, ...source },
        destination: { server: 'https://kubernetes.default.svc', namespace: 'web' },
      },
    });
    const generators = [{ plugin: { configMapRef: { name: 'settings' } } }];
    const sets = [
      application('disks', { path: 'disks', helm: { valuesObject: { media: { enabled } } } }),
      application('player', { path: 'player' }),
    ].map((template) =>
      object('argoproj.io/v1alpha1', 'ApplicationSet', template.metadata.name, {
        spec: { goTemplate: true, generators, template },
      }),
    );
    const files = {
      'apps.yaml': sets,
      'player/app.yaml': deployment('player', 'films'),
      ...chart('disks'),
      'disks/templates/all.yaml': `{{- if eq .Values.media.enabled "true" }}\n${yaml(claim('films'))}{{- end }}\n`,
    };
    expect(await lintWithHelm(files)).toEqual(expected);
  });

  describe('storage values that a chart does not read', () => {
    const releaseOf = (chart) => ({ name: chart.split('/').at(-1), chart, values: ['values.yaml.gotmpl'] });
    const files = (object, ...others) => ({
      'helmfile.yaml': { releases: ['./side', ...others].map(releaseOf) },
      'values.yaml.gotmpl': 'title: {{ "notes" }}\ndb:\n  persistence:\n    size: 5Gi\n',
      ...chart('side', object),
    });
    const pod = object('v1', 'Pod', 'side', { spec: { containers: [{ name: 'app', image: 'app:1' }] } });

    test('are reported if it runs pods', async () => {
      expect(await lintWithHelm(files(pod))).toEqual(['warning ignored-value']);
    });

    test('are not meant for it if it runs none', async () => {
      expect(await lintWithHelm(files(object('v1', 'Secret', 'side')))).toEqual([]);
    });

    test('may be meant for another chart that gets the same template of values', async () => {
      expect(await lintWithHelm(files(pod, 'acme/ledger'))).toEqual([]);
    });
  });
});

const running = (name, image, volumes = [], metadata = {}) => {
  const app = deployment(name, name, metadata);
  app.spec.template.spec = { containers: [{ name: 'app', image }], volumes };
  return app;
};

describe('PVCs that the files mount and do not define', () => {
  const apps = (count) =>
    Object.fromEntries(
      ['notes', 'wiki', 'mail', 'films'].slice(0, count).map((name) => [`${name}.yaml`, deployment(name)]),
    );

  test('are reported while they are few', async () => {
    expect(await lint(apps(3))).toEqual(Array(3).fill('warning claim-missing'));
  });

  test('are listed as unchecked once they are many', async () => {
    const { findings, unchecked } = JSON.parse((await run(JSON_REPORT, { files: asText(apps(4)) })).stdout);
    expect(findings).toEqual([]);
    expect(unchecked).toMatchObject([
      { reason: 'a mounted PVC was not found, and so many are missing that they must be created elsewhere', count: 4 },
    ]);
  });

  test('do not hide a typo', async () => {
    const files = { ...apps(4), 'photos.yaml': [deployment('photos', 'photos-dat'), claim('photos-data')] };
    expect(await lint(files)).toEqual(['warning claim-missing']);
  });

  test('do not hide one that a change adds', async () => {
    const edits = asText({ 'photos.yaml': deployment('photos') });
    expect(await verdictsOfChange(asText(apps(4)), edits)).toEqual(['warning claim-missing']);
  });
});

test.each([
  ['privileged', []],
  ['baseline', ['error pod-security-forbids-volume']],
])('a namespace at level %s with a bare copy before and after it gives %j', async (level, expected) => {
  const labels = { 'pod-security.kubernetes.io/enforce': level };
  const bare = object('v1', 'Namespace', 'nfd');
  const files = {
    'a.yaml': bare,
    'b.yaml': object('v1', 'Namespace', 'nfd', { metadata: { labels } }),
    'c.yaml': [bare, running('nfd', 'nfd:1', [{ name: 'sys', hostPath: { path: '/sys' } }], { namespace: 'nfd' })],
  };
  expect(verdictsIn(await run([...JSON_REPORT, '--platform', 'talos'], { files: asText(files) }))).toEqual(expected);
});

test.each([
  ['config/kind', 'info'],
  ['examples/shop', 'info'],
  ['config/live', 'warning'],
])('a database with no PVC in %s gets %s', async (folder, severity) => {
  const files = {
    [`${folder}/db.yaml`]: running('db', 'postgres:16'),
    'config/prod/db.yaml': [deployment('db'), claim('db')],
  };
  const report = await run([...JSON_REPORT, '--verbose'], { files: asText(files) });
  expect(verdictsIn(report)).toEqual([`${severity} data-not-persisted`]);
});

test.each([
  ['v0.0.27', []],
  ['v0.0.36', ['error invalid-class-parameter']],
  ['master-head', ['warning invalid-class-parameter']],
])('a free pathPattern with local-path-provisioner %s gives %j', async (tag, expected) => {
  const local = storageClass('local', {
    provisioner: 'rancher.io/local-path',
    volumeBindingMode: 'WaitForFirstConsumer',
    parameters: { pathPattern: '{{ .PVC.Name }}' },
  });
  const provisioner = running('provisioner', `rancher/local-path-provisioner:${tag}`);
  const files = {
    'all.yaml': [local, provisioner, deployment('notes'), claim('notes', { storageClassName: 'local' })],
  };
  expect(await lint(files)).toEqual(expected);
});

test('overlays that only borrow a StorageClass leave their doubts about it to its own folder', async () => {
  const local = storageClass('local', {
    provisioner: 'rancher.io/local-path',
    volumeBindingMode: 'WaitForFirstConsumer',
    parameters: { pathPattern: '{{ .PVC.Name }}' },
  });
  const files = (tag) => ({
    'storage/all.yaml': [local, running('provisioner', `rancher/local-path-provisioner:${tag}`)],
    'notes/base/kustomization.yaml': { resources: ['app.yaml'] },
    'notes/base/app.yaml': running('notes', 'notes:1'),
    'notes/dev/kustomization.yaml': { resources: ['../base'] },
    'notes/prod/kustomization.yaml': { resources: ['../base'] },
  });
  expect(await lint(files('v0.0.27'))).toEqual([]);
  expect(await lint(files('v0.0.36'))).toEqual(['warning invalid-class-parameter']);
});

test.each([
  ['restic', []],
  ['kopia', ['warning mover-lacks-user']],
])('a backup by %s as a user with no fsGroup gives %j', async (mover, expected) => {
  const spec = { sourcePVC: 'notes', [mover]: { repository: 'notes', moverSecurityContext: { runAsUser: 568 } } };
  const source = object('volsync.backube/v1alpha1', 'ReplicationSource', 'notes', { spec });
  expect(await lint({ 'all.yaml': [deployment('notes'), claim('notes'), source] })).toEqual(expected);
});

test("a key that a chart's values hold twice is not taken for a field of its PVC", async () => {
  const release = { name: 'grafana', repo: 'https://grafana.github.io/helm-charts', valuesFile: 'values.yaml' };
  const files = {
    'kustomization.yaml': { helmCharts: [{ ...release, version: '7.3.7' }] },
    'values.yaml':
      'deploymentStrategy: { type: Recreate }\npersistence:\n  enabled: false\npersistence:\n  enabled: true\n  size: 1Gi\n',
  };
  expect(await lint(files)).toEqual([]);
});

test.skipIf(!hasProgram('helm'))('a prefix that a chart leaves blank stays blank in names', async () => {
  const app = yaml({ ...deployment('NAME', 'notes'), spec: { ...deployment('notes').spec, replicas: 2 } });
  const files = {
    '.git/HEAD': '',
    ...chart('notes', claim('notes')),
    'notes/values.yaml': { prefix: '' },
    'notes/templates/app.yaml': app
      .replace('NAME', '{{ .Values.prefix }}{{ .Release.Name }}')
      .replace('app:1', '{{ required "an image" .Values.image }}'),
  };
  const { findings } = JSON.parse((await run(JSON_REPORT, { host: diskHost(onDisk(files)) })).stdout);
  expect(findings).toMatchObject([{ rule: 'rwo-multiple-replicas', object: { name: 'notes' } }]);
});

test('a variable that is not set is said to be missing from the file of its source', async () => {
  const spec = {
    path: './app',
    sourceRef: { kind: 'GitRepository', name: 'flux-system' },
    postBuild: { substituteFrom: [{ kind: 'ConfigMap', name: 'settings' }] },
  };
  const metadata = { namespace: 'flux-system' };
  const files = asText({
    '.git/HEAD': '',
    'clusters/edge/app.yaml': object('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', 'app', { metadata, spec }),
    'clusters/edge/settings.yaml': object('v1', 'ConfigMap', 'settings', { metadata, data: { REGION: 'north' } }),
    'app/all.yaml': [
      deployment('notes'),
      claim('notes', { resources: { requests: { storage: '$'.concat('{SIZE}') } } }),
    ],
  });
  expect(JSON.parse((await run(JSON_REPORT, { files })).stdout).findings.map(({ message }) => message)).toEqual([
    'Flux will fail to build Kustomization app, or before 2.9 leave this blank: nothing sets SIZE in clusters/edge/settings.yaml',
  ]);
});

test.skipIf(!hasProgram('helm')).each([
  ['1.0.0', ['error invalid-size']],
  ['2.0.0', []],
])('a chart that depends on version %s of a library published beside it gives %j', async (version, expected) => {
  const dependencies = [{ name: 'common', version, repository: 'https://charts.example.com' }];
  const files = {
    'common/Chart.yaml': { apiVersion: 'v2', name: 'common', version: '1.0.0', type: 'library' },
    'common/templates/_claim.tpl': `{{ define "claim" }}\n${yaml(claim('notes', { resources: { requests: { storage: '1GB' } } }))}{{ end }}`,
    ...chart('notes', deployment('notes')),
    'notes/Chart.yaml': { apiVersion: 'v2', name: 'notes', version: '1.0.0', dependencies },
    'notes/templates/claim.yaml': '{{ include "claim" . }}\n',
  };
  expect(await lintWithHelm(files)).toEqual(expected);
});
