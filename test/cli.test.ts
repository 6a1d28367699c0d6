import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SUBCOMMANDS } from '../src/cli/commands.ts';
import { LINT_FLAGS } from '../src/cli/lint-flags.ts';
import { progressLine } from '../src/cli/progress.ts';
import { rules } from '../src/generated/rules.ts';
import { run } from './support/run.ts';
import { app, badVolume, LOCAL_RULE, namespace } from './support/samples.ts';

const bad = { 'pv.yaml': badVolume() };
const textOf = (host, name) => host.read(`/repo/${name}`).toString();

test('--help and docs/cli.md name every flag and command', async () => {
  const { code, stdout } = await run(['--help']);
  expect(code).toBe(0);
  const terms = [
    ...Object.keys(LINT_FLAGS).map((flag) => `--${flag}`),
    ...[...SUBCOMMANDS.keys()].map((name) => `kvlint ${name}`),
  ];
  for (const text of [stdout, readFileSync('docs/cli.md', 'utf8')]) {
    expect(terms.filter((term) => !text.includes(term))).toEqual([]);
  }
  expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(100);
});

test('--version is that of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await run(['--version'])).toMatchObject({ code: 0, stdout: `kvlint ${version}\n` });
});

test.each([
  ['--fromat json', 'unknown flag --fromat: did you mean --format?'],
  ['-format json', '--format cannot be "ormat"'],
  ['--kubernetes=1.30', 'did you mean --kubernetes-version?'],
  ['--constructor', 'unknown flag --constructor: --help lists them'],
  ['--format sarfi', '--format cannot be "sarfi": did you mean sarif?'],
  ['--fail-on all', 'choose from error, warning, unchecked or never'],
  ['--platform', '--platform needs a value'],
  ['--platform --complete', '--platform needs a value'],
  ['--base=', '--base needs a value'],
  ['--complete=no', '--complete takes no value'],
  ['--platform Talos', 'did you mean talos?'],
  ['--kubernetes-version 34', 'write it like 1.34'],
  ['--namespace My_Apps', 'is not a namespace'],
  ['--node-config nowhere', 'nowhere: no such file or folder'],
  ['--config nowhere.yaml', 'cannot read the config file nowhere.yaml: no such file'],
  ['--config a --no-config', 'exclude each other'],
  ['--update-baseline', '--update-baseline needs --baseline'],
  ['--output sraif=x', 'did you mean sarif?'],
  ['missing.yaml', 'missing.yaml: no such file or folder'],
  ['inti', 'did you mean kvlint init?'],
  ['lint .', 'linting needs no command word'],
])('kvlint %s is a usage error', async (line, message) => {
  const { code, stdout, stderr } = await run(line.split(' '), { files: bad });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('internal error');
});

test.each([
  [3, [], 1],
  [3, ['--fail-on', 'warning'], 1],
  [3, ['--fail-on', 'never'], 0],
  [1, [], 0],
  [1, ['--fail-on', 'warning'], 1],
])('%i replicas with %j exit with %i', async (replicas, args, code) => {
  expect((await run(args, { files: app(replicas) })).code).toBe(code);
});

describe('a run that understood nothing', () => {
  const foreign = { 'ci.yaml': 'jobs: {}\n' };

  test.each([
    [[], { 'README.md': '' }, 'found no YAML or JSON file under .'],
    [[], foreign, 'found no Kubernetes object in 1 file under .'],
    [['-'], bad, 'no Kubernetes object in standard input'],
    [[], { ...bad, '.kvlint.yaml': 'ignore: [pv.yaml]' }, 'nothing to check'],
  ])('%j on %j cannot pass', async (args, files, message) => {
    expect(await run(args, { files })).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  test('passes on named files, as from a hook, and says that it checked nothing', async () => {
    const result = await run(['ci.yaml'], { files: foreign });
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Nothing checked\./) });
  });

  test('tells of what it could not render', async () => {
    const { code, stdout } = await run([], {
      files: { 'a.yaml': `${namespace}{{- if .Values.x }}\nclaimName: data\n{{- end }}\n` },
    });
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Not checked:\n.*template.*\nChecked 0 of 1 /);
  });

  test('is not one on definitions alone', async () => {
    const files = { 'crd.yaml': 'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n' };
    expect((await run([], { files })).code).toBe(0);
  });
});

test('a rule that throws ends the run with its name', async () => {
  const rule = rules.find(({ id }) => id === LOCAL_RULE);
  const spy = vi.spyOn(rule, 'check').mockImplementation(() => {
    throw new TypeError('out of order');
  });
  onTestFinished(() => spy.mockRestore());
  const { code, stdout, stderr } = await run([], { files: bad, env: { KVLINT_DEBUG: '' } });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(`internal error: rule ${LOCAL_RULE} failed on target .: out of order`);
  expect(stderr).not.toMatch(/^\s+at /m);
  const files = { ...bad, '.kvlint.yaml': /"(rules: .*)"/.exec(stderr)[1] };
  expect((await run([], { files })).code).toBe(0);
});

test.each([
  [true, {}, true],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [false, {}, false],
])('on a terminal: %s, with %j, colour: %s', async (isInteractive, env, isColoured) => {
  expect((await run([], { files: bad, env, isInteractive })).stdout.includes('\u001b[')).toBe(isColoured);
});

describe('--output', () => {
  test('prints text and writes the format to the file', async () => {
    const { code, stdout, host } = await run(['--format', 'json', '--output', 'out'], { files: bad });
    expect(code).toBe(1);
    expect(stdout).toMatch(/^error\[/);
    expect(JSON.parse(textOf(host, 'out')).summary.errors).toBe(1);
  });

  test('writes several reports beside the printed one, never in colour', async () => {
    const args = ['--format', 'github', '-o', 'sarif=a', '-o', 'text=b'];
    const { stdout, host } = await run(args, { files: bad, isInteractive: true });
    expect(stdout).toMatch(/^::error /);
    expect(JSON.parse(textOf(host, 'a')).version).toBe('2.1.0');
    expect(textOf(host, 'b')).toMatch(/^error\[/);
  });

  test('takes the format from the extension, and replaces an earlier report', async () => {
    const { host } = await run(['-o', 'report.json'], {
      files: { ...bad, 'report.json': '{"version": 0, "findings": []}' },
    });
    expect(JSON.parse(textOf(host, 'report.json')).version).toBe(1);
  });

  test('never replaces a manifest', async () => {
    const { code, host } = await run(['--output', 'pv.yaml', '.'], { files: bad });
    expect([code, textOf(host, 'pv.yaml')]).toEqual([2, bad['pv.yaml']]);
  });
});

test('progress appears after a second, fits the line and is erased', () => {
  const written = [];
  let now = 999;
  const line = progressLine(
    (text) => written.push(text),
    20,
    () => now,
  );
  line.show('early');
  line.clear();
  now = 1000;
  line.show('checking overlays/production');
  line.show('too soon after');
  line.clear();
  expect(written).toEqual(['\r\u001b[Kkvlint: checking ov', '\r\u001b[K']);
});

describe('the built command', () => {
  const kvlint = `"${process.execPath}" bin/kvlint.js`;

  test('reads standard input', () => {
    const { status, stdout } = spawnSync(`${kvlint} -`, { shell: true, input: badVolume(), encoding: 'utf8' });
    expect(status).toBe(1);
    expect(stdout).toContain('<stdin>:7:10');
  });

  const input = Array.from({ length: 500 }, (_, index) => badVolume(`disk-${index}`)).join('---\n');

  test('is quiet when its reader leaves', () => {
    const { stdout, stderr } = spawnSync(`${kvlint} - | head -c 5`, { shell: true, input, encoding: 'utf8' });
    expect({ stdout, stderr }).toEqual({ stdout: 'error', stderr: '' });
  });

  test('waits for a slow reader', () => {
    const { stdout } = spawnSync(`${kvlint} - -f json | (sleep 1; cat)`, { shell: true, input, encoding: 'utf8' });
    expect(JSON.parse(stdout).findings).toHaveLength(500);
  });
});
