import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diskHost } from '../src/lint/host/disk.ts';
import { memoryHost } from '../src/lint/host/memory.ts';
import { Project } from '../src/lint/project.ts';
import {
  asText,
  claim,
  compose,
  deployment,
  find,
  object,
  onDisk,
  storageClass,
  writersOf,
} from './support/compose.ts';
import { helmRelease } from './support/expansion.ts';
import { brief, report, run } from './support/run.ts';
import { hasProgram } from './support/tools.ts';

const CHART = {
  'charts/notes/Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
  'charts/notes/values.yaml': 'disk: { mode: ReadWriteOnce, size: 1Gi }\n',
};

/** The releases of the one cluster, as declared. Helm is not run. */
function releasesOf(files) {
  const host = memoryHost({ '.git/HEAD': '', ...asText({ ...CHART, ...files }) });
  const clusters = [...new Project(host, host).analyse({}).clusters()];
  return clusters.flatMap(({ target }) => target.releases).filter(({ isUninstalled }) => !isUninstalled);
}

const OWN = 'https://git.example.com/deploy.git';
const application = (source, ...others) =>
  object('argoproj.io/v1alpha1', 'Application', 'shop', {
    spec: {
      destination: { namespace: 'web' },
      sources: [{ repoURL: OWN, path: 'charts/notes', ...source }, ...others],
    },
  });

describe("Argo CD's value files", () => {
  const files = {
    'charts/notes/prod/b.yaml': 'last: b\nb: 1\n',
    'charts/notes/prod/a.yaml': 'last: a\na: 1\n',
    'settings/shop.yaml': 'own: 1\n',
  };
  const own = { repoURL: OWN, ref: 'values' };
  const other = { repoURL: 'https://git.example.com/settings.git', ref: 'values' };

  test.each([
    ['a pattern gives its files by name', ['prod/*.yaml'], own, { last: 'b', a: 1, b: 1 }, false],
    [
      'a file that is also named keeps its place',
      ['prod/b.yaml', 'prod/*.yaml'],
      own,
      { last: 'a', a: 1, b: 1 },
      false,
    ],
    ['a variable is filled in', ['/settings/$ARGOCD_APP_NAME.yaml'], own, { own: 1 }, false],
    [
      'a reference to this repository is read',
      ['$values/settings/shop.yaml', '$values/none.yaml'],
      own,
      { own: 1 },
      false,
    ],
    ['a reference to another is not', ['$values/settings/shop.yaml'], other, {}, true],
    ['a variable of the server is not known', ['$ARGOCD_ENV_SITE.yaml'], own, {}, true],
    ['a missing file is left out', ['none.yaml', 'none/*.yaml'], own, {}, false],
  ])('%s', (_, valueFiles, reference, values, hasHiddenValues) => {
    const [release] = releasesOf({
      ...files,
      'app.yaml': application({ helm: { valueFiles, ignoreMissingValueFiles: true } }, reference),
    });
    expect([release.values.value, release.hasHiddenValues]).toEqual([values, hasHiddenValues]);
  });

  test('parameters come last, and may index a list', () => {
    const parameters = [
      { name: 'volumes[1].name', value: '$ARGOCD_APP_NAMESPACE' },
      { name: 'modes', value: '{ReadWriteOnce,ReadOnlyMany}' },
      { name: 'tag', value: '2', forceString: true },
    ];
    const valuesObject = { volumes: [{ name: 'a' }, { name: 'b', emptyDir: {} }], tag: 1 };
    expect(releasesOf({ 'app.yaml': application({ helm: { parameters, valuesObject } }) })[0].values.value).toEqual({
      volumes: [{ name: 'a' }, { name: 'web', emptyDir: {} }],
      modes: ['ReadWriteOnce', 'ReadOnlyMany'],
      tag: '2',
    });
  });
});

describe('Flux', () => {
  test("valuesFiles replace the chart's defaults", () => {
    const chart = { spec: { chart: 'charts/notes', sourceRef: { kind: 'GitRepository' }, valuesFiles: ['prod.yaml'] } };
    const [release] = releasesOf({
      'release.yaml': helmRelease('', {}, { chart }),
      'prod.yaml': 'disk: { size: 9Gi }\n',
    });
    expect(release.values.value).toEqual({ disk: { size: '9Gi', mode: null } });
  });

  test.each([
    ['"20Gi"', '20Gi'],
    ["'3'", '3'],
    ['3', 3],
  ])('a targetPath value of %s is %j', (text, value) => {
    const valuesFrom = [{ kind: 'ConfigMap', name: 'sizes', valuesKey: 'size', targetPath: 'a.b' }];
    const sizes = object('v1', 'ConfigMap', 'sizes', { data: { size: text } });
    expect(releasesOf({ 'all.yaml': [helmRelease('docs', {}, { valuesFrom }), sizes] })[0].values.value).toEqual({
      a: { b: value },
    });
  });
});

describe('Kustomize', () => {
  const built = (entry, rest = {}) =>
    releasesOf({ 'kustomization.yaml': { ...rest, helmCharts: [{ name: 'notes', ...entry }] } })[0];

  test("a chart keeps its own namespace, and otherwise takes the kustomization's", () => {
    expect([{ namespace: 'depot' }, {}].map((entry) => built(entry, { namespace: 'shop' }).namespace)).toEqual([
      'depot',
      'shop',
    ]);
  });

  test('nameTemplate names the release', () => expect(built({ nameTemplate: 'books' }).name).toBe('books'));

  test("with valuesMerge: merge, the chart's own values win", () => {
    const valuesInline = { disk: { size: '5Gi', class: 'fast' } };
    expect(built({ valuesMerge: 'merge', valuesInline }).values.value.disk).toEqual({
      mode: 'ReadWriteOnce',
      size: '1Gi',
      class: 'fast',
    });
  });

  test('the generator may stand in a file', () => {
    const generator = object('builtin', 'HelmChartInflationGenerator', 'notes', {
      name: 'notes',
      releaseName: 'wiki',
      valuesInline: { a: 1 },
    });
    const [release] = releasesOf({ 'kustomization.yaml': { generators: ['chart.yaml'] }, 'chart.yaml': generator });
    expect([release.name, release.directory, release.values.value]).toEqual(['wiki', '/repo/charts/notes', { a: 1 }]);
  });
});

describe('Fleet', () => {
  const named = (cluster) => ({
    clusterSelector: { matchLabels: { 'management.cattle.io/cluster-display-name': cluster } },
  });

  test('each cluster takes the first customization that matches it', () => {
    const helm = {
      repo: 'https://charts.example.com',
      chart: 'docs',
      values: { a: 'inline', b: 'inline' },
      valuesFiles: ['values.yaml'],
    };
    const targetCustomizations = [
      { name: 'first', ...named('east'), helm: { valuesFiles: ['east.yaml'] } },
      { name: 'second', ...named('east'), helm: { values: { a: 'never' } } },
      { name: 'off', clusterName: 'lab', doNotDeploy: true },
      { name: 'rest', clusterSelector: {}, defaultNamespace: 'other' },
    ];
    const { targets } = compose({
      'docs/fleet.yaml': { defaultNamespace: 'web', helm, targetCustomizations },
      'docs/values.yaml': 'b: file\n',
      'docs/east.yaml': 'a: east\n',
    });
    expect(targets.map(({ name, releases: [{ namespace, values }] }) => [name, namespace, values.value])).toEqual([
      ['@east', 'web', { a: 'east', b: 'file' }],
      ['@rest', 'other', { a: 'inline', b: 'file' }],
    ]);
  });

  test('an overlay replaces, patches and adds files', () => {
    const { outline, target } = compose({
      'notes/fleet.yaml': {
        defaultNamespace: 'web',
        targetCustomizations: [{ clusterName: 'east', yaml: { overlays: ['east'] } }],
      },
      'notes/app.yaml': deployment('notes'),
      'notes/claim.yaml': claim('notes'),
      'notes/overlays/east/app_patch.yaml': 'spec:\n  replicas: 3\n',
      'notes/overlays/east/claim.yaml': claim('moved'),
      'notes/overlays/east/class.yaml': storageClass('fast'),
    });
    expect(outline).toEqual({
      '@east': ['Deployment/web/notes', 'PersistentVolumeClaim/web/moved', 'StorageClass/fast'],
      '@other-clusters': ['Deployment/web/notes', 'PersistentVolumeClaim/web/notes'],
    });
    expect(writersOf(find(target('@east'), 'Deployment'), 'spec', 'replicas')[0]).toBe(
      'notes/overlays/east/app_patch.yaml: replicas: 3',
    );
  });

  test('a fault that every customization repairs is no error', async () => {
    const helm = { repo: 'https://charts.example.com', chart: 'docs', values: { persistence: { size: '9GB' } } };
    const east = { clusterName: 'east', helm: { values: { persistence: { size: '9Gi' } } } };
    const { findings } = await report(asText({ 'docs/fleet.yaml': { helm, targetCustomizations: [east] } }));
    expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(['warning invalid-size']);
  });
});

describe('with no archive', () => {
  const findingsFor = async (values) => {
    const files = asText({
      'all.yaml': [helmRelease('docs', values), storageClass('disk', { volumeBindingMode: 'WaitForFirstConsumer' })],
    });
    const { findings } = await report(files);
    return findings.filter(({ severity }) => severity !== 'info').map(({ severity, rule }) => `${severity} ${rule}`);
  };
  const persistence = { storageClass: 'disk', accessMode: 'ReadWriteMany' };

  test.each([
    [{ persistence }, ['error unsupported-access-mode']],
    [{ primary: { persistence } }, ['error unsupported-access-mode']],
    [{ cache: { enabled: true, persistence } }, ['error unsupported-access-mode']],
    [{ readReplicas: { persistence } }, ['warning unsupported-access-mode']],
    [{ cache: { enabled: false, persistence } }, []],
    [{ persistence: { size: '100GB' } }, ['error invalid-size']],
    [{ server: { storageSize: '10 Gi' } }, ['error invalid-size']],
    [{ persistence: { enabled: false, size: '100GB' } }, []],
    [{ storage: { retention: { size: '100GB' } }, cache: { size: '1GB' } }, []],
  ])('%j gives %j', async (values, expected) => expect(await findingsFor(values)).toEqual(expected));

  test('kube-prometheus-stack makes the PVCs of Prometheus and Grafana', () => {
    const storageSpec = { volumeClaimTemplate: { spec: { resources: { requests: { storage: '9Gi' } } } } };
    const values = { prometheus: { prometheusSpec: { storageSpec } }, grafana: { persistence: { enabled: true } } };
    const host = memoryHost(asText({ 'all.yaml': helmRelease('kube-prometheus-stack', values, { name: 'watch' }) }));
    const [{ claims }] = new Project(host, host).analyse({}).clusters();
    expect(claims.map(({ name }) => name).sort()).toEqual([
      'prometheus-watch-kube-prometheus-stac-prometheus-db',
      'watch-grafana',
    ]);
  });
});

describe.skipIf(!hasProgram('helm'))('with helm', () => {
  const lintOnDisk = async (files, args = []) => {
    const { stdout, stderr } = await run([...args, '--format', 'json'], {
      host: diskHost(onDisk({ '.git/HEAD': '', ...files })),
    });
    return stdout ? JSON.parse(stdout) : stderr;
  };
  const NOTES = {
    ...CHART,
    'charts/notes/templates/claim.yaml': `apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}
spec:
  accessModes: [{{ .Values.disk.mode }}]
  resources:
    requests:
      storage: {{ .Values.disk.size }}
`,
  };

  test('a chart of Applications deploys a cluster for each values file, and findings lead back to it', async () => {
    const apps = (size) => `apps:
  - name: first
    values:
      disk: { size: 9Gi }
  - name: second
    values:
      disk: { size: ${size} }
`;
    const result = await lintOnDisk({
      ...NOTES,
      'charts/root/Chart.yaml': 'apiVersion: v2\nname: root\nversion: 1.0.0\n',
      'charts/root/values-dev.yaml': apps('9Gi'),
      'charts/root/values-prod.yaml': apps('9GB'),
      'charts/root/templates/apps.yaml': `{{- range .Values.apps }}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: {{ .name }}
spec:
  destination: { namespace: web }
  source:
    repoURL: ${OWN}
    path: charts/notes
    helm:
      values: |
        {{- toYaml .values | nindent 8 }}
{{- end }}
`,
    });
    expect(result.targets).toEqual(['@dev', '@prod']);
    expect(brief(result)).toEqual(['charts/root/values-prod.yaml:7 error invalid-size']);
  });

  const ROOT = {
    ...NOTES,
    'charts/root/Chart.yaml': 'apiVersion: v2\nname: root\nversion: 1.0.0\n',
    'charts/root/values.yaml': 'site: ""\n',
    'charts/root/notes-values.yaml': 'disk: { mode: Shared }\n',
    'charts/root/notes-east.yaml': 'disk:\n  mode: ReadWriteOnce\n  size: 9GB\n',
    'charts/root/templates/app.yaml': `{{- $own := .Files.Get (printf "notes-%s.yaml" .Values.site) | fromYaml }}
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: notes
spec:
  source:
    repoURL: ${OWN}
    path: charts/notes
    helm:
      values: |
        {{- merge $own (.Files.Get "notes-values.yaml" | fromYaml) .Values | toYaml | nindent 8 }}
`,
  };

  test('a file that its templates read is data, and no environment', async () => {
    const result = await lintOnDisk({ ...ROOT, 'charts/root/values.yaml': 'site: east\n' });
    expect([result.targets, brief(result)]).toEqual([
      ['charts/root'],
      ['charts/root/notes-east.yaml:3 error invalid-size'],
    ]);
  });

  test('with a blank default, the values that it passes on are incomplete', async () => {
    const { 'charts/root/notes-values.yaml': _, ...files } = ROOT;
    const result = await lintOnDisk({
      ...files,
      'charts/notes/values.yaml': 'disk: { mode: ReadWriteOnce, size: 1GB }\n',
    });
    expect(brief(result)).toEqual(['charts/notes/values.yaml:1 warning invalid-size']);
  });
});

test('an edit to a values file is reported once, and not at the links to it', async () => {
  const checkout = (size) => {
    const path = onDisk({
      '.git/HEAD': '',
      'helmfile.yaml': 'releases: [{ name: docs, chart: acme/docs, values: [link.yaml] }]\n',
      'shared.yaml': `persistence: { enabled: true, size: ${size} }\n`,
    });
    symlinkSync('shared.yaml', join(path, 'link.yaml'));
    return path;
  };
  const { stdout } = await run(['--base', checkout('9Gi'), '--format', 'json'], { host: diskHost(checkout('1Gi')) });
  expect(JSON.parse(stdout).findings.map(({ location }) => location.file)).toEqual(['shared.yaml']);
});

describe.runIf(hasProgram('helm'))('a release that a generator names', () => {
  const check = async (size) => {
    const { spec } = application({ helm: { valuesObject: { disk: { size } } } });
    const files = {
      '.git/HEAD': '',
      ...CHART,
      'charts/notes/templates/claim.yaml': claim('NAME-data', { resources: { requests: { storage: 'SIZE' } } }),
      // It expects this one to be prepared, under the name that the release will have.
      'charts/notes/templates/deployment.yaml': deployment('NAME', 'NAME-shared'),
      'apps/set.yaml': object('argoproj.io/v1alpha1', 'ApplicationSet', 'shop', {
        spec: { generators: [{ clusters: {} }], template: { metadata: { name: '{{name}}-shop' }, spec } },
      }),
    };
    const texts = Object.entries(asText(files)).map(([path, text]) => [
      path,
      text.replaceAll('NAME', '{{ .Release.Name }}').replace('SIZE', '{{ .Values.disk.size }}'),
    ]);
    const { stdout } = await run(['--format', 'json'], { host: diskHost(onDisk(Object.fromEntries(texts))) });
    return JSON.parse(stdout).findings.map(({ location, severity, rule }) => `${location.file} ${severity} ${rule}`);
  };

  test('is rendered all the same', async () => {
    expect(await check('1gi')).toEqual(['apps/set.yaml error invalid-size']);
  });

  test('lacks no PVC that goes by its name', async () => {
    expect(await check('1Gi')).toEqual([]);
  });
});
