import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { userCache } from '../src/lint/host/cache.ts';
import { diskHost } from '../src/lint/host/disk.ts';
import { BLOCK_CLASS, inFolder, ledger, releaseOf, reportOn, withHelm } from './support/charts.ts';
import { scratchFolder, scratchRepository } from './support/repository.ts';
import { brief, run } from './support/run.ts';
import { hasProgram } from './support/tools.ts';

afterEach(() => void vi.unstubAllEnvs());

const app = (name, values = {}) =>
  releaseOf(values, { name, chart: './chart' }).replaceAll('namespace: apps', `namespace: ${name}`);
const FILES = {
  ...inFolder('chart', ledger()),
  'class.yaml': BLOCK_CLASS,
  'a.yaml': app('a', { token: 'swordfish', server: { replicaCount: 3 } }),
  'b.yaml': app('b'),
};
const FOUND = ['a.yaml:9 error rwo-multiple-replicas'];

function cacheIn(folder = scratchFolder().path) {
  vi.stubEnv('XDG_CACHE_HOME', folder);
  const cache = userCache();
  return { cache, entries: () => cache.list('renders').map((name) => join(cache.folder, 'renders', name)) };
}

test('programs run side by side, and each result reaches its own task', () => {
  const results = {};
  const task = (name, program, args, more = {}) => ({
    program,
    args,
    options: { cwd: '.', timeoutMs: 60_000, ...more },
    done: ({ outcome, code, stdout }) => Object.assign(results, { [name]: `${outcome} ${code} ${stdout}` }),
  });
  diskHost().runAll([
    task('slow', 'sleep', ['60'], { timeoutMs: 100 }),
    task('file', 'cat', [], { attachment: Buffer.from('attached') }),
    task('input', 'sh', ['-c', 'cat; exit 3'], { input: 'piped' }),
    task('absent', 'kvlint-no-such-program', []),
  ]);
  expect(results).toEqual({
    slow: 'timed-out undefined undefined',
    file: 'exited 0 attached',
    input: 'exited 3 piped',
    absent: 'not-installed undefined undefined',
  });
});

test('a run that is killed while helm works leaves no copy of the chart', async () => {
  const [repository, tools, temporary] = [scratchRepository(FILES), scratchFolder(), scratchFolder()];
  const server = createServer().listen(join(tools.path, 'started'));
  onTestFinished(() => void server.close());
  const script = `if (process.argv[2] === 'template') require('net').connect('${tools.path}/started').resume();`;
  tools.write({ helm: `#!${process.execPath}\n${script}` });
  chmodSync(join(tools.path, 'helm'), 0o755);
  const env = {
    ...process.env,
    PATH: `${tools.path}:${process.env.PATH}`,
    TMPDIR: temporary.path,
    NODE_DISABLE_COMPILE_CACHE: '1',
  };
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket));
  const child = spawn(process.execPath, [resolve('bin/kvlint.js')], { cwd: repository.path, env });
  await once(server, 'connection');
  child.kill('SIGKILL');
  await once(child, 'exit');
  await vi.waitFor(() => expect(readdirSync(temporary.path)).toEqual([]), 10_000);
  server.on('connection', (socket) => socket.end());
  for (const socket of sockets) socket.end();
});

describe.runIf(hasProgram('helm'))('with helm', () => {
  test('a second run renders nothing, and a later one only what changed', async () => {
    const { cache } = cacheIn();
    const first = await reportOn(withHelm(FILES, { cache }));
    const second = withHelm({ ...FILES, 'chart/README.md': 'new', 'a.yaml': `${FILES['a.yaml']}# note\n` }, { cache });
    expect(await reportOn(second)).toEqual(first);
    expect([brief(first), second.renders()]).toEqual([FOUND, []]);
    const third = withHelm({ ...FILES, 'b.yaml': app('b', { other: 1 }) }, { cache });
    await reportOn(third);
    expect(third.renders()).toEqual(['b']);
  });

  test('a file that a template reads is part of the key', async () => {
    const { cache } = cacheIn();
    const server = ledger()['templates/server.yaml'].replace('/data', '"{{ .Files.Get "path.txt" }}"');
    const rules = async (path) => {
      const files = { ...FILES, 'a.yaml': '', 'chart/templates/server.yaml': server, 'chart/path.txt': path };
      return (await reportOn(withHelm(files, { cache }))).findings.map(({ rule }) => rule);
    };
    expect([await rules('/data'), await rules('')]).toEqual([[], ['invalid-mount']]);
  });

  test.each([
    ['"path.txt"', []],
    ['(printf "path.%s" "txt")', []],
    ['(print "path" ".txt")', ['b']],
  ])('with .Files.Get %s, another file beside the chart renders %j again', async (argument, again) => {
    const { cache } = cacheIn();
    const server = ledger()['templates/server.yaml'].replace('/data', `"{{ .Files.Get ${argument} }}"`);
    const files = { ...FILES, 'a.yaml': '', 'chart/templates/server.yaml': server, 'chart/path.txt': '/data' };
    await reportOn(withHelm(files, { cache }));
    const host = withHelm({ ...files, 'chart/notes.txt': 'new' }, { cache });
    expect(brief(await reportOn(host))).toEqual([]);
    expect(host.renders()).toEqual(again);
  });

  test('damage to the cache changes no result', async () => {
    const { cache, entries } = cacheIn();
    const expected = await reportOn(withHelm(FILES, { cache }));
    const [first, second] = entries();
    const edited = readFileSync(first, 'utf8').replace('"documents":', '"documents":[],"lost":');
    for (const damaged of ['', edited, readFileSync(second), readFileSync(first).subarray(0, -1)]) {
      writeFileSync(first, damaged);
      const host = withHelm(FILES, { cache });
      expect(await reportOn(host)).toEqual(expected);
      expect(host.renders()).toHaveLength(1);
    }
  });

  test('a cache that cannot be written changes no result', async () => {
    const folder = scratchFolder();
    folder.write({ kvlint: 'a file where the folder should be' });
    expect(brief(await reportOn(withHelm(FILES, cacheIn(folder.path))))).toEqual(FOUND);
  });

  test('without helm the cache is not used', async () => {
    const { cache } = cacheIn();
    await reportOn(withHelm(FILES, { cache }));
    const report = await reportOn(withHelm(FILES, { cache, run: () => ({ outcome: 'not-installed' }) }));
    expect(report.findings).toEqual([]);
  });

  test('a base, and the runs of a fix, share their renders', async () => {
    const files = { ...FILES, 'a.yaml': app('a'), 'class.yaml': BLOCK_CLASS.replace('true', '"true"') };
    const host = withHelm({ ...files, ...inFolder('/base', files) });
    await run(['--fix', '--base', '/base'], { host });
    expect([host.read('/repo/class.yaml').toString(), host.renders()]).toEqual([BLOCK_CLASS, ['a', 'b']]);
  });

  describe('the hook', () => {
    test('renders one of the apps that a shared values file lists', async () => {
      const apps = (count) => `apps:\n  a: { token: first }\n  b: { server: { replicaCount: ${count} } }\n`;
      const repository = scratchRepository({
        ...inFolder('chart', ledger()),
        'root/Chart.yaml': 'apiVersion: v2\nname: root\nversion: 1.0.0\n',
        'root/values.yaml': 'apps: {}',
        'root/values-prod.yaml': apps(1),
        'root/templates/apps.yaml': `{{- range $name, $values := .Values.apps }}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: {{ $name }} }
spec:
  destination: { namespace: {{ $name }} }
  source: { repoURL: "https://example.com/deploy.git", path: chart, helm: { values: {{ toYaml $values | quote }} } }
{{- end }}`,
      });
      repository.stage({ 'root/values-prod.yaml': apps(2) });
      const { run, runAll, renders } = withHelm({});
      const { findings } = await reportOn({ ...diskHost(repository.path), run, runAll, cache: undefined }, '--hook');
      expect([...new Set(renders())].sort()).toEqual(['b', 'root']);
      expect(brief({ findings })).toEqual([
        expect.stringMatching(/^root\/values-prod.yaml:3 .* rwo-multiple-replicas$/),
      ]);
    });

    const reader =
      'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: { name: c, namespace: b }\nspec: { storageClassName: block, accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }\n';

    test.each([
      ['another file', { 'other.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: c }\n' }, [], []],
      ['a comment', { 'b.yaml': `${app('b')}# note\n` }, ['b'], []],
      ['a PVC beside a release', { 'claim.yaml': reader }, ['b'], []],
      ['a size', { 'b.yaml': app('b', { server: { persistence: { size: '1Gi' } } }) }, ['b'], ['claim-shrunk']],
      ['a release that goes', { 'b.yaml': null }, ['b'], ['claim-removed']],
      ['a StorageClass', { 'class.yaml': BLOCK_CLASS.replace('true', 'false') }, ['a', 'b'], ['rwo-multiple-replicas']],
    ])('renders only what %s can affect', async (_, changes, rendered, rules) => {
      const repository = scratchRepository(FILES);
      repository.stage(changes);
      const { run, runAll, renders } = withHelm({});
      const { findings, unchecked } = await reportOn(
        { ...diskHost(repository.path), run, runAll, cache: undefined },
        '--hook',
      );
      expect([[...new Set(renders())].sort(), findings.map(({ rule }) => rule)]).toEqual([rendered, rules]);
      expect(unchecked).toEqual([]);
    });
  });
});
