import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { inFolder, ledger, reportOn, withHelm } from './support/charts.ts';
import { brief, run } from './support/run.ts';
import { claim } from './support/samples.ts';
import { hasProgram } from './support/tools.ts';

const application = (name, source) =>
  `---\n${stringify({
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name },
    spec: { destination: { namespace: 'apps' }, source: { repoURL: 'https://example.com/deploy.git', ...source } },
  })}`;

const chartOf = (name, template, more = '') => ({
  'Chart.yaml': `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`,
  'templates/all.yaml': template,
});
const SIZED = claim('data').replace(/storage: \w+/, 'storage: {{ .Values.size }} ');
const cluster = (pool) => ({
  apiVersion: 'example.com/v1',
  kind: 'Search',
  metadata: { name: 'a' },
  spec: { pools: [pool] },
});
const rulesIn = ({ findings }) => findings.map(({ rule }) => rule);

test.each([
  ['one address', ['https://a.example.com'], 'helm pull ledger --repo https://a.example.com'],
  ['two addresses', ['https://a.example.com', 'https://b.example.com'], 'its repository is not in these files'],
])('pull and a repository that other helmfiles declare with %s', async (_, urls, said) => {
  const files = Object.fromEntries(
    urls.map((url, index) => [
      `helmfile.d/0${index}.yaml`,
      `repositories: [{ name: acme, url: "${url}" }]\nreleases: []\n`,
    ]),
  );
  files['helmfile.d/10.yaml'] = 'releases:\n  - { name: books, chart: acme/ledger, version: 1.2.3 }\n';
  const cache = { folder: '/cache', list: () => [], read() {} };
  const { stdout, stderr } = await run(['pull', '--dry-run'], { host: withHelm(files, { cache }) });
  expect(stdout + stderr).toContain(said);
});

describe.runIf(hasProgram('helm'))('with helm', () => {
  test.each([
    [true, ['.']],
    [false, ['.', 'store']],
  ])('a file:// dependency with the condition %s is tried on its own only if it is off', async (enabled, targets) => {
    const dependency =
      'dependencies: [{ name: store, version: 1.0.0, repository: "file://../store", condition: store.enabled }]';
    const report = await reportOn(
      withHelm({
        ...inFolder('store', { ...chartOf('store', SIZED), 'values.yaml': 'size: 1Gi\n' }),
        ...inFolder('app', {
          ...chartOf('app', claim('own'), dependency),
          'values.yaml': stringify({ store: { enabled } }),
        }),
        'apps.yaml': application('app', { path: 'app' }),
      }),
    );
    expect([report.targets, report.findings]).toEqual([targets, []]);
  });

  test.each([
    [
      'a mode in a list',
      { objects: [parse(claim('data').replace('ReadWriteOnce', 'ReadWriteTwice'))] },
      'ReadWriteTwice',
    ],
    [
      'a size for an unknown operator',
      { objects: [cluster({ diskSize: '30gi', persistence: { pvc: { storageClass: 'fast' } } })] },
      '30gi',
    ],
    [
      'the disk of a machine',
      { objects: [cluster({ diskSize: '30GB', storage: { storageClass: 'fast' } })] },
      undefined,
    ],
  ])('%s that a chart passes on', async (_, values, word) => {
    const text = stringify(values);
    const { findings } = await reportOn(
      withHelm({
        ...inFolder('raw', chartOf('raw', '{{ range .Values.objects }}\n---\n{{ toYaml . }}\n{{ end }}')),
        'helmfile.yaml': 'releases:\n  - { name: raw, chart: ./raw, values: [own.yaml] }\n',
        'own.yaml': text,
      }),
    );
    const lines = findings.map(({ location }) => location.file === 'own.yaml' && text.split('\n')[location.line - 1]);
    expect(lines).toEqual(word ? [expect.stringContaining(word)] : []);
  });

  test('a size with an unknown unit is found on its line among equal ones', async () => {
    const template = `{{ range .Values.volumes }}\n---\n${SIZED.replace('.Values.size', '.size').replace('name: data', 'name: {{ .name }} ')}\n{{ end }}`;
    const values = 'volumes:\n  - { name: a, size: 1Gx }\n  - { name: b, size: 1Gx }\n';
    const report = await reportOn(withHelm({ ...chartOf('store', template), 'values.yaml': values }));
    expect(brief(report)).toEqual(['values.yaml:2 error invalid-size', 'values.yaml:3 error invalid-size']);
  });

  test('a chart whose name is no release name is still tried', async () => {
    const report = await reportOn(withHelm({ ...chartOf('_My_chart', SIZED), 'values.yaml': 'size: 1gi\n' }));
    expect(rulesIn(report)).toEqual(['invalid-size']);
  });

  test('a line that is left out of a template keeps the indentation of the next', async () => {
    const server = ledger()['templates/server.yaml'].replace(
      '    spec:\n      containers',
      '    {{ if true -}}\n    {{ end -}}\n    {{- include "annotations" . }}\n    spec:\n      containers',
    );
    const helpers = `${ledger()['templates/_helpers.tpl']}\n{{ define "annotations" }}{{ len 1 }}{{ end }}`;
    const report = await reportOn(
      withHelm({ ...ledger(), 'templates/server.yaml': server, 'templates/_helpers.tpl': helpers }),
    );
    expect([report.findings, report.unchecked.filter(({ storage }) => storage)]).toEqual([[], []]);
  });

  test('a parameter that an ApplicationSet leaves open does not stop the chart', async () => {
    const set = stringify({
      apiVersion: 'argoproj.io/v1alpha1',
      kind: 'ApplicationSet',
      metadata: { name: 'apps' },
      spec: {
        goTemplate: true,
        generators: [{ plugin: { configMapRef: { name: 'plugin' } } }],
        template: {
          metadata: { name: 'store' },
          spec: {
            destination: { namespace: 'apps' },
            source: {
              repoURL: 'https://example.com/deploy.git',
              path: 'store',
              helm: { valuesObject: { size: '{{ .size }}' } },
            },
          },
        },
      },
    });
    const files = inFolder('store', chartOf('store', SIZED.replace('ReadWriteOnce', 'ReadWriteTwice')));
    expect(rulesIn(await reportOn(withHelm({ ...files, 'set.yaml': set })))).toEqual(['unsupported-value']);
  });

  test.each([
    ['a chart and then a manifest', ['store', 'plain']],
    ['a manifest and then a chart', ['plain', 'store']],
    ['two charts', ['store', 'store']],
  ])('two Applications bring one PVC: %s', async (_, paths) => {
    const report = await reportOn(
      withHelm({
        ...inFolder('store', chartOf('store', claim('data'))),
        'plain/claim.yaml': claim('data'),
        'apps.yaml': paths.map((path, index) => application(`app-${index}`, { path })).join(''),
      }),
    );
    expect(rulesIn(report)).toEqual(['claim-defined-twice']);
  });
});
