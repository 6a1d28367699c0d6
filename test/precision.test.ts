import { describe, expect, test } from 'vitest';
import { diskHost } from '../src/lint/host/disk.ts';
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
