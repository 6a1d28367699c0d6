import { describe, expect, test } from 'vitest';
import { findingsOfChange, object, pvc, release, verdictsOfChange, yaml } from './support/change.ts';

const NOT_CHECKED = ['warning change-not-checked'];
const spec = (storageClassName, storage = '10Gi') => ({
  storageClassName,
  accessModes: ['ReadWriteOnce'],
  resources: { requests: { storage } },
});
const podOn = (claim) => ({
  containers: [{ name: 'app', image: 'app:1', volumeMounts: [{ name: 'work', mountPath: '/work' }] }],
  volumes: [{ name: 'work', ephemeral: { volumeClaimTemplate: { spec: claim } } }],
});
const named = { name: 'build', namespace: 'web' };

describe.each([
  [
    'an ephemeral volume',
    (claim) => {
      const template = { metadata: { labels: { app: 'build' } }, spec: podOn(claim) };
      return object('apps/v1', 'Deployment', named, {
        spec: { selector: { matchLabels: { app: 'build' } }, template },
      });
    },
  ],
  [
    'an ephemeral volume in a custom resource',
    (claim) => object('ci.example.com/v1', 'Runner', named, { spec: { template: { spec: podOn(claim) } } }),
  ],
  ["a job's workspace in a chart's values", (claim) => release({ kubernetesModeWorkVolumeClaim: claim })],
  [
    "a pipeline run's workspace",
    (claim) =>
      object('tekton.dev/v1', 'PipelineRun', named, {
        spec: { pipelineRef: { name: 'build' }, workspaces: [{ name: 'work', volumeClaimTemplate: { spec: claim } }] },
      }),
  ],
])('%s', (_, holder) => {
  const between = (after, ...others) =>
    [spec('disk'), after].map((claim) => ({ 'a.yaml': yaml(holder(claim), ...others) }));

  test('that moves to a StorageClass outside the files is not checked', async () => {
    const findings = await findingsOfChange(...between(spec('quick')));
    expect(findings.map(({ message }) => message)).toEqual([
      expect.stringContaining('not checked: new PVCs will ask for StorageClass quick, which is not in these files'),
    ]);
  });

  test('may shrink, or move to a StorageClass that is defined or in use', async () => {
    const quick = object(
      'storage.k8s.io/v1',
      'StorageClass',
      { name: 'quick' },
      { provisioner: 'ebs.csi.aws.com', volumeBindingMode: 'WaitForFirstConsumer' },
    );
    expect(await verdictsOfChange(...between(spec('disk', '1Gi')))).toEqual([]);
    expect(await verdictsOfChange(...between(spec('quick'), quick))).toEqual([]);
    expect(await verdictsOfChange(...between(spec('gp3'), pvc('data', { namespace: 'db' })))).toEqual([]);
  });
});

describe.each([
  [
    'rawResources of app-template 3',
    'app-template',
    (claim) => ({ rawResources: { data: { apiVersion: 'v1', kind: claim.kind, spec: { spec: claim.spec } } } }),
    'ledger-data',
  ],
  [
    'rawResources as a manifest',
    'app-template',
    ({ metadata, ...manifest }) => ({ rawResources: { nfs: { forceRename: metadata.name, manifest } } }),
    'data',
  ],
  ['extraManifests', 'kube-prometheus-stack', (claim) => ({ extraManifests: [claim] }), 'data'],
])('a PVC in %s, beside one of the chart', (_, chart, valuesWith, name) => {
  const disk = { enabled: true, accessMode: 'ReadWriteOnce', size: '1Gi' };
  const own = chart === 'app-template' ? { persistence: { config: disk } } : { grafana: { persistence: disk } };
  const files = (values) => ({ 'a.yaml': yaml(release({ ...own, ...values }, 'ledger', chart)) });
  const messages = async (after) =>
    (await findingsOfChange(files(valuesWith(pvc())), files(after)))
      .filter(({ severity }) => severity === 'error')
      .map(({ rule, message }) => `${rule}: ${message}`);

  test('cannot shrink', async () => {
    expect(await messages(valuesWith(pvc('data', { size: '1Gi' })))).toEqual([
      `claim-shrunk: the API server will refuse to update PersistentVolumeClaim ${name}: a PVC cannot shrink from 10Gi to 1Gi`,
    ]);
  });

  test('cannot be removed', async () => {
    expect(await messages({})).toEqual([expect.stringMatching(new RegExp(`^claim-removed: .* ${name}\\b`))]);
  });
});

describe('a PVC in an Ansible task', () => {
  const files = (claim, name = 'Create the PVC') => ({
    'a.yaml': yaml(pvc()),
    'roles/db/tasks/main.yml': yaml([
      { name, 'kubernetes.core.k8s': { definition: object('v1', 'PersistentVolumeClaim', named, { spec: claim }) } },
    ]),
  });

  test.each([
    ['size', spec('disk', '1Gi')],
    ['StorageClass', spec('quick')],
  ])('whose %s changes is not checked', async (_, claim) => {
    expect(await verdictsOfChange(files(spec('disk')), files(claim))).toEqual(NOT_CHECKED);
  });

  test('may be described in other words', async () => {
    expect(await verdictsOfChange(files(spec('disk')), files(spec('disk'), 'Add the disk'))).toEqual([]);
  });
});

describe('a PVC that gives only a size', () => {
  const sized = (storage) => ({ resources: { requests: { storage } } });
  const files = (claim) => ({
    'a.yaml': yaml(
      ...[claim, sized('5Gi'), sized('5Gi'), sized('5Gi')].map((spec, index) =>
        object('v1', 'PersistentVolumeClaim', { name: `data-db-${index}`, namespace: 'web' }, { spec }),
      ),
    ),
  });

  test.each([
    ['cannot shrink', sized('1Gi'), ['error claim-shrunk']],
    ['may be written out in full', spec('disk'), []],
  ])('%s', async (_, after, expected) => {
    expect(await verdictsOfChange(files(sized('10Gi')), files(after))).toEqual(expected);
  });
});

test('one line that shrinks two volumes of a release is one finding', async () => {
  const disk = '{ persistence: { size: {{ .Values.size }} } }';
  const before = {
    'helmfile.yaml':
      'environments:\n  prod: { values: [prod.yaml] }\n---\nreleases:\n  - { name: sql, chart: acme/sql, values: [sql.yaml.gotmpl] }\n',
    'sql.yaml.gotmpl': `primary: ${disk}\nsecondary: ${disk}\n`,
    'prod.yaml': 'size: 600Gi\n',
  };
  expect(await verdictsOfChange(before, { 'prod.yaml': 'size: 60Gi\n' })).toEqual(['error storage-setting-changed']);
});
