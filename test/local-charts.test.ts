import { symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { diskHost } from '../src/lint/host/disk.ts';
import { memoryHost } from '../src/lint/host/memory.ts';
import { revisions } from './support/change.ts';
import { onDisk } from './support/compose.ts';
import { brief, run } from './support/run.ts';
import { hasProgram } from './support/tools.ts';

const CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
  'chart/values.yaml': 'replicas: 1\ndisk:\n  size: 1Gi\n  class: fast\n',
  'chart/templates/all.yaml': `apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  strategy: { type: Recreate }
  selector: { matchLabels: { app: notes } }
  template:
    metadata: { labels: { app: notes } }
    spec:
      containers: [{ name: app, image: example/app, volumeMounts: [{ name: data, mountPath: /data }] }]
      volumes:
        - name: data
          persistentVolumeClaim:
            claimName: {{ .Release.Name }}-data
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ .Release.Name }}-{{ .Values.suffix | default "data" }}
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.disk }}
  storageClassName: {{ .class | quote }}
  resources:
    requests:
      storage: {{ .size }}
  {{- end }}
`,
  'class.yaml':
    'apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: { name: fast }\nprovisioner: ebs.csi.aws.com\n',
};

const release = (values = '{}', name = 'notes', more = '') => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: ${name}, namespace: apps }
spec:
  chart: { spec: { chart: ./chart, sourceRef: { kind: GitRepository, name: flux-system } } }
  values: ${values}
${more}`;

/** Files in memory, as those of a git revision are, with the real programs. */
const withHelm = (files) => ({ ...memoryHost(files), run: vi.fn(diskHost().run) });

async function lint(host) {
  const result = JSON.parse((await run(['.', '--complete', '--format', 'json'], { host })).stdout);
  return { findings: brief(result), unchecked: result.unchecked.map(({ reason }) => reason).join('\n') };
}

test('without helm the chart is said to be unchecked, and hides only the kinds in its templates', async () => {
  const pod = `apiVersion: v1\nkind: Pod\nmetadata: { name: reader, namespace: apps }
spec:\n  containers: [{ name: app, image: example/app }]\n  volumes: [{ name: a, persistentVolumeClaim: { claimName: notes-data } }]`;
  const claim = `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: { name: other, namespace: apps }
spec: { storageClassName: slow, accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }`;
  const result = await lint(memoryHost({ ...CHART, 'app.yaml': [release(), pod, claim].join('\n---\n') }));
  expect(result.findings).toEqual([expect.stringContaining('class-missing')]);
  expect(result.unchecked).toContain('chart chart was not checked: helm is not on PATH');
});

test('a chart that runs out of time is not tried again', async () => {
  const files = { ...CHART, 'app.yaml': `${release()}---\n${release('{ replicas: 2 }', 'other')}` };
  const host = { ...memoryHost(files), run: vi.fn(() => ({ outcome: 'timed-out' })) };
  expect((await lint(host)).unchecked).toContain('helm took more than 20 seconds');
  expect(host.run.mock.calls.map(([, [command]]) => command)).toEqual(['version', 'template']);
});

test('a chart with a link out of the repository is not handed to helm', async () => {
  const files = Object.entries({ ...CHART, 'app.yaml': release(), '../outside.txt': 'private' });
  const folder = onDisk(Object.fromEntries(files.map(([name, text]) => [`repo/${name}`, text])));
  symlinkSync(join(folder, 'outside.txt'), join(folder, 'repo/chart/data.txt'));
  const host = { ...diskHost(join(folder, 'repo')), run: vi.fn() };
  expect((await lint(host)).unchecked).toContain('data.txt links out of the repository');
  expect(host.run).not.toHaveBeenCalled();
});

describe.runIf(hasProgram('helm'))('with helm', { timeout: 60_000 }, () => {
  test.each([
    ['{}', []],
    ['{ replicas: 3 }', ['app.yaml:6 error rwo-multiple-replicas']],
    ['{ disk: { class: slow } }', ['app.yaml:6 error class-missing']],
    ['{ suffix: disk }', ['chart/templates/all.yaml:16 error claim-missing']],
  ])('values %s lead to the line that decides', async (values, findings) => {
    expect((await lint(withHelm({ ...CHART, 'app.yaml': release(values) }))).findings).toEqual(findings);
  });

  test("a fault in the chart's defaults is shown in its values file", async () => {
    const files = { ...CHART, 'chart/values.yaml': CHART['chart/values.yaml'].replace('fast', 'slow') };
    const { findings } = await lint(withHelm({ ...files, 'app.yaml': release() }));
    expect(findings).toEqual(['chart/values.yaml:4 error class-missing']);
  });

  test('a chart that nothing installs is rendered with each values file beside it', async () => {
    const { findings } = await lint(withHelm({ ...CHART, 'chart/values-live.yaml': 'replicas: 2' }));
    expect(findings).toEqual(['chart/values-live.yaml:1 error rwo-multiple-replicas']);
  });

  test('a claim that such a chart only names in its values is left to the installer', async () => {
    const template = CHART['chart/templates/all.yaml'].replace('{{ .Release.Name }}-data', '{{ .Values.claim }}');
    const values = `${CHART['chart/values.yaml']}claim: shared`;
    const result = await lint(
      withHelm({ ...CHART, 'chart/templates/all.yaml': template, 'chart/values.yaml': values }),
    );
    expect(result.findings).toEqual([]);
    expect(result.unchecked).toContain('whoever installs chart notes has to provide it');
  });

  test('a failure is reported as unchecked, with its cause', async () => {
    const files = { ...CHART, 'chart/templates/guard.yaml': '{{ required "set a domain" .Values.domain }}' };
    const { findings, unchecked } = await lint(withHelm({ ...files, 'app.yaml': release() }));
    expect(findings).toEqual([]);
    expect(unchecked).toMatch(/chart was not checked: helm failed at templates\/guard.yaml:1: .*set a domain/);
  });

  test('a file:// dependency is rendered, and a remote one is read from its values', async () => {
    const { findings } = await lint(
      withHelm({
        ...Object.fromEntries(Object.entries(CHART).map(([name, text]) => [name.replace('chart/', 'base/'), text])),
        'chart/Chart.yaml': `apiVersion: v2\nname: wrapper\nversion: 1.0.0\ndependencies:
  - { name: notes, alias: main, version: 1.0.0, repository: "file://../base" }
  - { name: redis, version: 1.0.0, repository: "https://charts.invalid" }
  - { name: mysql, version: 1.0.0, repository: "https://charts.invalid", condition: useMysql }`,
        'chart/values.yaml': `main: { replicas: 2 }\nredis: { persistence: { storageClass: slow } }
useMysql: false\nmysql: { persistence: { storageClass: slow } }`,
        'app.yaml': release(),
      }),
    );
    expect(findings).toEqual([
      'chart/values.yaml:1 error rwo-multiple-replicas',
      'chart/values.yaml:2 error class-missing',
    ]);
  });

  test.each([
    ['chart', ['chart/templates/job.yaml:5 warning claim-created-after-its-pod']],
    ['other', []],
  ])('a pre-install hook in %s waits only for a claim of its own chart', async (folder, expected) => {
    const job = `apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
  annotations: { helm.sh/hook: pre-install }
spec:
  template:
    spec:
      restartPolicy: Never
      containers: [{ name: app, image: example/app }]
      volumes: [{ name: data, persistentVolumeClaim: { claimName: notes-data } }]
`;
    const files = {
      ...CHART,
      'other/Chart.yaml': 'apiVersion: v2\nname: other\nversion: 1.0.0\n',
      [`${folder}/templates/job.yaml`]: job,
      'app.yaml': `${release('{ replicas: 0 }')}---\n${release('{}', 'other').replace('./chart', './other')}`,
    };
    expect((await lint(withHelm(files))).findings).toEqual(expected);
  });

  test('the address in a values schema is not fetched', async () => {
    const server = createServer((_, response) => response.end('{}'));
    const connected = vi.fn();
    server.on('connection', connected);
    await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
    onTestFinished(() => void server.close());
    const schema = JSON.stringify({ $ref: `http://127.0.0.1:${Object(server.address()).port}/schema.json` });
    const files = { ...CHART, 'chart/values.schema.json': schema, 'app.yaml': release('{ replicas: 3 }') };
    expect((await lint(withHelm(files))).findings).toEqual(['app.yaml:6 error rwo-multiple-replicas']);
    await new Promise((resolve) => setImmediate(resolve));
    expect(connected).not.toHaveBeenCalled();
  });
});

describe.runIf(hasProgram('helm'))('an edit to values', { timeout: 60_000 }, () => {
  const values = (storageClass) => `{ users: { storage: { storageClass: ${storageClass}, size: 1Gi } } }`;
  const findingsOf = async (before, edits) => {
    const host = withHelm(revisions(before, edits));
    const { findings } = JSON.parse((await run(['.', '--base', '../base', '--format', 'json'], { host })).stdout);
    return findings.map(({ rule, location, message }) => `${location.file} ${rule}: ${message}`);
  };

  test.each([
    ['ConfigMap', 'data: { config: {{ toYaml .Values.users | quote }} }'],
    ['Secret', 'data: { config: {{ toYaml .Values.users | b64enc }} }'],
  ])('that reach only a %s is not checked', async (kind, data) => {
    const template = `apiVersion: v1\nkind: ${kind}\nmetadata: { name: hub }\n${data}\n`;
    const before = { ...CHART, 'chart/templates/hub.yaml': template, 'release.yaml': release(values('fast')) };
    expect(await findingsOf(before, { 'release.yaml': release(values('slow')) })).toEqual([
      'release.yaml change-not-checked: this change to storage was not checked: the configuration of release notes changes its storage, and what is made from it is not in these files',
    ]);
  });

  test('that lie beside a chart and that no release is given is judged by their keys', async () => {
    const before = { ...CHART, 'release.yaml': release(), 'chart/values-database.yaml': values('fast') };
    expect(await findingsOf(before, { 'chart/values-database.yaml': values('slow') })).toEqual([
      expect.stringMatching(/^chart\/values-database.yaml storage-setting-changed: .* from StorageClass fast to slow/),
    ]);
  });
});
