import { describe, expect, test } from 'vitest';
import { report, run } from './support/run.ts';
import { claim, deployment, healthyApp, kustomization } from './support/samples.ts';

const lastLine = async (files) => (await run([], { files })).stdout.trimEnd().split('\n').at(-1);
const notChecked = async (files) => (await report(files)).unchecked.filter(({ storage }) => storage);
const strictCode = async (files) => (await run(['--fail-on', 'unchecked'], { files })).code;

const release = (values) => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: ledger }
spec:
  chart: { spec: { chart: ledger, version: 1.2.3 } }
  values: ${values}
`;
const VALUES = 'persistence:\n  enabled: true\n  size: 10Gi\n';

test('storage that was seen in full passes the strictest setting', async () => {
  expect(await lastLine(healthyApp)).toBe('No problems. Read 3 objects and 1 PVC in 3 files.');
  expect(await strictCode(healthyApp)).toBe(0);
});

describe.each([
  ['main.tf', 'resource "kubernetes_persistent_volume_claim_v1" "reports" {}\n', 'Terraform'],
  ['db.jsonnet', "{ kind: 'PersistentVolumeClaim' }\n", 'Jsonnet'],
  ['db.cue', 'spec: volumeClaimTemplates: [{}]\n', 'CUE'],
  ['tasks.yml', '- kubernetes.core.k8s:\n    definition:\n      kind: PersistentVolumeClaim\n', 'Ansible'],
  ['claim.j2', 'kind: PersistentVolumeClaim\nmetadata: { name: {{ name }} }\n', 'a template'],
  ['index.ts', "import * as k8s from '@pulumi/kubernetes';\nnew k8s.core.v1.PersistentVolumeClaim('a');\n", 'Pulumi'],
  ['install.sh', 'helm install db acme/db --set persistence.size=1Gi\n', 'a script'],
  ['grafana/settings.yaml', VALUES, 'these values'],
  ['release.yaml', release('{ persistence: { enabled: true, size: 1Gi } }'), 'chart ledger'],
  ['db.yaml', 'apiVersion: example.com/v1\nkind: Db\nmetadata: { name: a }\nspec: { storageClassName: fast }\n', 'Db'],
])('storage in %s', (file, text, words) => {
  const files = { ...healthyApp, [file]: text };

  test('is named, with its file and a step', async () => {
    expect(await notChecked(files)).toEqual([
      {
        reason: expect.stringContaining(words),
        count: 1,
        storage: true,
        file,
        files: [file],
        step: expect.any(String),
      },
    ]);
    expect(await lastLine(files)).toMatch(/^Checked 1 of 2 places that use storage: no errors or warnings there\./);
  });

  test('fails only the strictest setting, also where it is all there is', async () => {
    expect((await run([], { files: { [file]: text } })).code).toBe(0);
    expect(await strictCode({ [file]: text })).toBe(1);
  });

  test('is left out once the config ignores it', async () => {
    expect(await strictCode({ ...files, '.kvlint.yaml': `ignore: [${file}]` })).toBe(0);
  });
});

test.each([
  ['a comment', 'main.tf', '# resource "kubernetes_persistent_volume_claim" "old" {}\n'],
  ['a client of the API', 'main.go', 'package main\n\nvar claim corev1.PersistentVolumeClaim\n'],
  ['persistence that is off', 'settings.yaml', VALUES.replace('true', 'false')],
  ["a test's input", 'testdata/settings.yaml', VALUES],
])('%s is no storage', async (_, file, text) => {
  expect(await notChecked({ ...healthyApp, [file]: text })).toEqual([]);
});

test('a class defined elsewhere and a remote chart without storage are notes', async () => {
  const files = { 'claim.yaml': claim('notes', 'elsewhere'), 'release.yaml': release('{ logLevel: debug }') };
  expect((await report(files)).unchecked).toMatchObject([
    { reason: expect.stringContaining('elsewhere'), storage: false, file: 'claim.yaml' },
    { reason: expect.stringContaining('1 remote chart'), storage: false, file: 'release.yaml' },
  ]);
  expect(await strictCode(files)).toBe(0);
});

test('a workload whose PVC may be in a remote base is not checked, until the config names the PVC', async () => {
  const files = {
    'app.yaml': deployment(1, { strategy: 'Recreate' }),
    'kustomization.yaml': kustomization({ resources: ['app.yaml', 'https://example.com/base.yaml'] }),
  };
  expect(await notChecked(files)).toMatchObject([
    { file: 'app.yaml', step: expect.stringContaining('existingClaims') },
  ]);
  expect(await notChecked({ ...files, '.kvlint.yaml': 'existingClaims: [notes]' })).toEqual([]);
});

test('a release that nothing deploys gets one note, and is no unchecked storage', async () => {
  const files = { ...healthyApp, '_archive/ledger.yaml': release('{ persistence: { enabled: true, size: 1Gi } }') };
  expect((await report(files)).unchecked.map(({ reason, file, storage }) => [file, reason, storage])).toEqual([
    ['_archive/ledger.yaml', 'nothing deploys these files, so only --verbose shows their faults', false],
  ]);
  expect(await strictCode(files)).toBe(0);
});

test('a chart that is not checked is listed with the file that sets its storage', async () => {
  const files = {
    'helmfile.yaml': 'releases:\n  - { name: ledger, chart: acme/ledger, values: [storage.yaml, tuning.yaml] }\n',
    'storage.yaml': VALUES,
    'tuning.yaml': 'replicas: 1\n',
  };
  expect((await notChecked(files)).map(({ file }) => file)).toEqual(['storage.yaml']);
});

test('a Flux Kustomization that is only a patch names no source that could be unread', async () => {
  const patch =
    'apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: { name: apps }\nspec: { patches: [] }\n';
  expect((await report({ ...healthyApp, 'local/apps.yaml': patch })).unchecked).toEqual([]);
});
