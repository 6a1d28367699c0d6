import { expect, test } from 'vitest';
import { lint } from '../src/index.ts';
import { onDisk } from './support/compose.ts';
import { hasProgram } from './support/tools.ts';

const CHART = {
  'notes/Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
  'notes/values.yaml': 'size: 1Gi\n',
  'notes/templates/claim.yaml': `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: notes }
spec:
  accessModes: [ReadWriteOnce]
  storageClassName: {{ .Values.storageClass | quote }}
  resources:
    requests:
      storage: {{ .Values.size }}
`,
};

function lintRelease(values) {
  const helmfile = `environments:
  staging: {}
  production: {}
---
releases:
  - name: notes
    namespace: notes-{{ .Environment.Name }}
    chart: ./notes
    values: [settings.yaml.gotmpl]
`;
  const files = { ...CHART, 'helmfile.yaml.gotmpl': helmfile, 'settings.yaml.gotmpl': values };
  return lint({ paths: [onDisk(files)] });
}

test.runIf(hasProgram('helm'))(
  'a fault that environments share is one finding, whatever their namespaces',
  async () => {
    const { findings } = await lintRelease('storageClass: fast\nsize: 1gi\n');
    expect(findings.map(({ rule, targets }) => [rule, targets])).toEqual([
      ['invalid-size', ['@production', '@staging']],
    ]);
  },
);

test.runIf(hasProgram('helm'))('a StorageClass name from the environment is noted in words', async () => {
  const { unchecked } = await lintRelease('storageClass: {{ env "CLASS" }}\n');
  expect(unchecked.map(({ reason }) => reason)).toEqual(['a StorageClass name could not be read']);
});

test.each([
  ['clusters/east.yaml', {}, ['invalid-size']],
  ['clusters/east.yaml', { 'clusters/Chart.yaml': 'apiVersion: v2\nname: releases\nversion: 1.0.0\n' }, []],
  ['clusters/values-east.yaml', {}, []],
])('a helmfile of any name is known by its keys, unless it may be values: %s %j', async (path, beside, rules) => {
  const helmfile = `repositories: [{ name: shop, url: "https://charts.example.com" }]
releases:
  - name: notes
    chart: shop/notes
    values: [{ persistence: { enabled: true, size: 1gi } }]
`;
  const { findings } = await lint({ paths: [onDisk({ [path]: helmfile, ...beside })] });
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
