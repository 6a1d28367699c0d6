import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { lint, UsageError } from '../src/index.ts';
import { MANIFESTS } from './support/fixtures.ts';
import { scratchFolder } from './support/repository.ts';
import { report, run } from './support/run.ts';
import { app, badVolume, healthyApp, LOCAL_RULE, namespace, overlaid } from './support/samples.ts';

async function recorded(files, paths = []) {
  const { code, host } = await run([...paths, '--baseline', 'known.json', '--update-baseline'], { files });
  expect(code).toBe(0);
  return host.read('/repo/known.json').toString();
}

async function against(baseline, files, paths = []) {
  const result = await report({ ...files, 'known.json': baseline }, [...paths, '--baseline', 'known.json']);
  return { ...result.baseline, fresh: result.findings.filter(({ severity }) => severity !== 'info') };
}

const two = { 'a.yaml': badVolume('a'), 'b.yaml': badVolume('b') };

test('an update keeps the entries of an overlay that does not build', async () => {
  const files = overlaid(app(3));
  const prod = 'overlays/prod/kustomization.yaml';
  const updated = await recorded({ ...files, [prod]: `${files[prod]}\na: [`, 'known.json': await recorded(files) });
  expect((await against(updated, files)).fresh).toEqual([]);
});

test('a baseline is versioned and sorted, whatever the order of the objects', async () => {
  const text = await recorded({ 'pv.yaml': `${badVolume('b')}---\n${badVolume('a')}` });
  expect(await recorded({ 'pv.yaml': `${badVolume('a')}---\n${badVolume('b')}` })).toBe(text);
  const entry = { rule: LOCAL_RULE, target: '.', field: 'spec.local' };
  expect(JSON.parse(text)).toMatchObject({
    version: 1,
    baseline: ['a', 'b'].map((name) => ({ ...entry, object: `PersistentVolume ${name}` })),
  });
});

test('it survives moved lines and files', async () => {
  const moved = { 'all.yaml': `# moved\n${badVolume('b')}---\n${badVolume('a')}` };
  expect(await against(await recorded(two), moved)).toEqual({ known: 2, stale: 0, fresh: [] });
});

describe('it does not hide', () => {
  test('a new fault in the place of a repaired one', async () => {
    const result = await against(await recorded(two), { ...two, 'b.yaml': badVolume('c') });
    expect(result).toMatchObject({ known: 1, stale: 1, fresh: [{ object: { name: 'c' } }] });
  });

  test('a known fault in a new target', async () => {
    const { 'overlays/prod/kustomization.yaml': _, ...devOnly } = overlaid(app(3));
    expect((await against(await recorded(devOnly), overlaid(app(3)))).fresh).toMatchObject([
      { targets: ['overlays/prod'] },
    ]);
  });

  test('a warning that has become an error', async () => {
    const mild = { ...two, '.kvlint.yaml': `rules: { ${LOCAL_RULE}: warning }` };
    expect((await against(await recorded(mild), two)).fresh).toHaveLength(2);
    expect((await against(await recorded(two), mild)).fresh).toHaveLength(0);
  });

  test('another syntax error in the same object', async () => {
    const baseline = await recorded({ 'a.yaml': `${namespace}a: b: c\n` });
    expect((await against(baseline, { 'a.yaml': `\n\n${namespace}a: b: c\n` })).fresh).toHaveLength(0);
    expect((await against(baseline, { 'a.yaml': `${namespace}d: e: f\n` })).fresh).toHaveLength(1);
  });
});

test('a run on part of the repository leaves the other entries alone', async () => {
  const baseline = await recorded(two);
  const files = { '.git/HEAD': '', ...two, 'a.yaml': namespace };
  expect(await against(baseline, files, ['b.yaml'])).toEqual({ known: 1, stale: 0, fresh: [] });
  const updated = JSON.parse(await recorded({ ...files, 'known.json': baseline }, ['a.yaml']));
  expect(updated.baseline.map(({ object }) => object)).toEqual(['PersistentVolume b']);
});

test('the summary tells of the baseline and of its stale entries', async () => {
  const files = { 'a.yaml': two['a.yaml'], 'known.json': await recorded(two), '.kvlint.yaml': 'baseline: known.json' };
  const { code, stdout } = await run([], { files });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /The baseline covers 1 finding; --update-baseline drops 1 entry.*\n(?:.*\n)?No new problems\./,
  );
});

test.each([
  ['{"version": 2}', 'needs a newer kvlint'],
  ['{"name": "a-package"}', 'not written by --update-baseline'],
  ['{"version": 1, "baseline": [{"rule": "a"}]}', 'entry 1 has no target'],
  ['<<<<<<< ours\n', 'merge-conflict markers'],
  [namespace, 'not valid JSON'],
])('%j is neither used nor replaced', async (text, message) => {
  const files = { ...two, 'known.json': text };
  const { code, stderr, host } = await run(['--baseline', 'known.json', '--update-baseline'], { files });
  expect([code, host.read('/repo/known.json').toString()]).toEqual([2, text]);
  expect(stderr).toContain(message);
});

describe('lint(), on files that version 1 of the formats stored', () => {
  // Never change this folder: users keep files like these, and every release must read them.
  const stored = join(MANIFESTS, 'stored/v1');
  // Targets are named from the root of the repository, so the folder must be its own.
  const cwd = scratchFolder(afterAll).path;
  cpSync(stored, cwd, { recursive: true });

  test('honours the config file, the ignores and the baseline', () => {
    const { findings, baseline } = lint({ cwd });
    expect(findings.map(({ severity, object, fingerprint }) => [severity, object.name, fingerprint])).toEqual([
      ['warning', 'new', '0850e7ab8eca4e9a'],
    ]);
    expect(baseline).toEqual({ known: 2, stale: 0 });
  });

  test('finds more without the config file', () => {
    expect(lint({ cwd, config: false }).summary.errors).toBe(4);
  });

  test('throws where the command would exit with 2', () => {
    expect(() => lint({ cwd, baseline: 'missing.json' })).toThrow(UsageError);
  });
});

describe('when its target is renamed', () => {
  const inFolder = Object.fromEntries(Object.entries(app(3)).map(([name, text]) => [`apps/notes/${name}`, text]));

  test('it still covers the fault', async () => {
    const renamed = (await recorded(inFolder)).replace(/"target": ".*"/, '"target": "former"');
    expect(await against(renamed, inFolder)).toEqual({ known: 1, stale: 0, fresh: [] });
  });

  test('a target that the run merely leaves out covers no other', async () => {
    const files = overlaid({ 'pv.yaml': badVolume() });
    const ofProd = (await recorded(files, ['overlays/dev'])).replace('overlays/dev', 'overlays/prod');
    expect((await against(ofProd, files, ['overlays/dev'])).fresh).toHaveLength(1);
  });
});

test.each([
  ['its file no longer parses', { 'a.yaml': `${badVolume('a')}  - [\n` }],
  ['its rule is off', { '.kvlint.yaml': `rules: { ${LOCAL_RULE}: off }` }],
])('an update keeps an entry while %s', async (_, changes) => {
  const updated = JSON.parse(await recorded({ ...two, 'known.json': await recorded(two), ...changes }));
  expect(updated.baseline.filter(({ rule }) => rule === LOCAL_RULE)).toHaveLength(2);
});

test('an entry still covers a key with a value run into it, whether or not it hides the value', async () => {
  const files = {
    'claim.yaml': `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: notes }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, volumeMode:Block }
`,
  };
  const hidden = await recorded(files);
  expect(hidden).toContain('"field": "spec.volumeMode:<hidden>"');
  for (const baseline of [hidden, hidden.replaceAll('<hidden>', 'Block')])
    expect(await against(baseline, files)).toEqual({ known: 1, stale: 0, fresh: [] });
});

test('an update keeps an entry that takes --complete to decide, until the fault is mended', async () => {
  const files = { 'claim.yaml': healthyApp['claim.yaml'] };
  const update = async (given, ...flags) => JSON.parse(await recorded(given, flags)).baseline.map(({ rule }) => rule);
  const known = { 'known.json': await recorded(files, ['--complete']) };
  expect(await update({ ...files, ...known })).toEqual(['class-missing']);
  expect(await update({ ...healthyApp, ...known })).toEqual([]);
});
