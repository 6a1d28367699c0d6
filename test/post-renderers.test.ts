import { describe, expect, test } from 'vitest';
import { lint } from '../src/index.ts';
import { deployment, object, onDisk, yaml } from './support/compose.ts';
import { hasProgram } from './support/tools.ts';

const CHART = {
  'notes/Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
  'notes/values.yaml': 'size: 1Gi\n',
  'notes/templates/deployment.yaml': deployment('notes'),
  'notes/templates/claim.yaml': `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: notes }
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: {{ .Values.size }}
`,
};

const setsSize = (value, path = '/spec/resources/requests/storage') => [{ op: 'replace', path, value }];
const merges = (storage) =>
  object('v1', 'PersistentVolumeClaim', 'notes', { spec: { resources: { requests: { storage } } } });
const target = { kind: 'PersistentVolumeClaim' };

const flux = (size, ...patches) => ({
  'release.yaml': object('helm.toolkit.fluxcd.io/v2', 'HelmRelease', 'notes', {
    metadata: { namespace: 'web' },
    spec: {
      chart: { spec: { chart: './notes', sourceRef: { kind: 'GitRepository', name: 'flux-system' } } },
      values: { size },
      postRenderers: [{ kustomize: { patches } }],
    },
  }),
});
const helmfile = (size, patches) => ({
  'helmfile.yaml': {
    releases: [{ name: 'notes', namespace: 'web', chart: './notes', values: [{ size }], ...patches }],
  },
});

async function check(files) {
  const cwd = onDisk({ '.git/HEAD': '', ...CHART, ...files });
  const { findings, unchecked } = await lint({ paths: [cwd] });
  const lineOf = ({ line }) => yaml(Object.values(files)[0]).split('\n')[line - 1].trim();
  return [
    ...findings.map(({ rule, location }) => `${rule} at ${lineOf(location)}`),
    ...unchecked.filter(({ storage }) => storage).map(({ reason }) => reason),
  ];
}

describe.runIf(hasProgram('helm')).each([
  ['a JSON patch of Flux', (size, to) => flux(size, { target, patch: yaml(setsSize(to)) }), 'value'],
  ['a merge patch of Flux', (size, to) => flux(size, { patch: yaml(merges(to)) }), 'storage'],
  [
    'a JSON patch of helmfile',
    (size, to) => helmfile(size, { jsonPatches: [{ target, patch: setsSize(to) }] }),
    'value',
  ],
  ['a merge patch of helmfile', (size, to) => helmfile(size, { strategicMergePatches: [merges(to)] }), 'storage'],
])('%s', (_, release, key) => {
  test('that breaks what the chart renders has the finding', async () => {
    expect(await check(release('1Gi', '2gi'))).toEqual([`invalid-size at ${key}: 2gi`]);
  });

  test('that mends it leaves nothing to report', async () => {
    expect(await check(release('1gi', '2Gi'))).toEqual([]);
  });
});

test.runIf(hasProgram('helm'))('a patch that does not apply leaves its objects unchecked', async () => {
  const patch = yaml(setsSize('2Gi', '/spec/resources/limits/storage'));
  expect(await check(flux('1gi', { target, patch }))).toEqual(['the post-renderers of release notes were not applied']);
});
