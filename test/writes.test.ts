import { chmodSync, chownSync, existsSync, linkSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diskHost } from '../src/lint/host/disk.ts';
import { FORMATS } from '../src/lint/report/formatters.ts';
import { onDisk } from './support/compose.ts';
import { run } from './support/run.ts';

const claim = (size, name = 'data') =>
  `apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: { name: ${name} }\nspec:\n  accessModes: [ReadWriteOnce]\n  resources: { requests: { storage: ${size} } }\n`;

/** A repository, beside a file that is none of its business. */
function repository(files) {
  const inside = Object.entries({ '.git/HEAD': 'ref', ...files }).map(([name, text]) => [`repo/${name}`, text]);
  const root = join(onDisk({ ...Object.fromEntries(inside), 'beside/precious': '' }), 'repo');
  const at = (name) => join(root, name);
  return {
    at,
    read: (name) => readFileSync(at(name), 'utf8'),
    kvlint: (...args) => run(args, { host: diskHost(root) }),
  };
}

describe('--output', () => {
  const files = {
    'app/claim.yaml': claim('1Gi'),
    'app/Kustomization':
      'resources: [claim.yaml]\npatches: [{ path: patch.json, target: { name: data } }]\nconfigMapGenerator: [{ name: a, envs: [settings.txt] }]\n',
    'app/patch.json': '[{ "op": "add", "path": "/metadata/labels", "value": {} }]',
    'app/settings.txt': 'A=1\n',
    'other/binary.json': '\0',
    'other/empty.json': '{}',
    'other/values.json': '{ "size": "1Gi" }',
    'other/notes.yml': 'a: 1\n',
  };

  test.each([...Object.keys(files), 'soft.txt', 'hard.txt', 'linked/claim.yaml'])(
    'does not replace %s',
    async (name) => {
      const { at, read, kvlint } = repository(files);
      symlinkSync('app/claim.yaml', at('soft.txt'));
      linkSync(at('app/claim.yaml'), at('hard.txt'));
      symlinkSync('app', at('linked'));
      const { code, stderr } = await kvlint('app', '--output', name);
      expect([code, stderr]).toEqual([2, `kvlint: will not write the report over ${name}, which kvlint reads\n`]);
      for (const [file, text] of Object.entries(files)) expect(read(file)).toBe(text);
    },
  );

  test.each(FORMATS)('replaces an earlier %s report', async (format) => {
    const { kvlint } = repository({ 'claim.yaml': claim('1gi') });
    const name = ['json', 'sarif', 'gitlab'].includes(format) ? 'report.json' : 'report.txt';
    for (const _ of [1, 2])
      expect(await kvlint('--format', format, '--output', name)).toMatchObject({ code: 1, stderr: '' });
  });

  test.each(FORMATS)('replaces an earlier %s report that a run reads as JSON', async (format) => {
    const { kvlint } = repository({ 'claim.yaml': claim('1gi') });
    for (const _ of [1, 2]) expect((await kvlint('--format', format, '--output', 'report.json')).stderr).toBe('');
  });

  test('does not put two reports in one file', async () => {
    const { stderr } = await repository(files).kvlint('--output', 'json=a', '--output', 'sarif=./a');
    expect(stderr).toBe('kvlint: --output names one file twice\n');
  });

  test('may be typed to lead anywhere', async () => {
    const { read, kvlint } = repository({ 'claim.yaml': claim('1Gi') });
    await kvlint('--output', '../beside/precious');
    expect(read('../beside/precious')).toContain('1 file');
  });
});

test('init does not write through a link to a manifest', async () => {
  const { at, read, kvlint } = repository({ 'claim.yaml': claim('1Gi') });
  symlinkSync('claim.yaml', at('.kvlint.yaml'));
  expect((await kvlint('init', '--force')).code).toBe(2);
  expect(read('claim.yaml')).toBe(claim('1Gi'));
});

describe('nothing in a repository leads outside it', () => {
  test.each([
    ['report.sarif', '../beside/precious', ['--output', 'report.sarif']],
    ['reports', '../beside', ['--output', 'reports/precious']],
    ['report.txt', '.git/HEAD', ['--output', 'report.txt']],
    ['known.json', '../beside/precious', ['--baseline', 'known.json', '--update-baseline']],
    ['.kvlint.yaml', '../beside/precious', ['init', '--force']],
    ['.kvlint.yaml', '../beside/precious', []],
  ])('not the link %s to %s, with %j', async (name, target, args) => {
    const { at, read, kvlint } = repository({ 'claim.yaml': claim('1gi') });
    symlinkSync(target, at(name));
    const { code, stderr } = await kvlint(...args);
    expect([code, stderr]).toEqual([2, expect.stringContaining('a link that leads outside the repository')]);
    expect([read('../beside/precious'), read('.git/HEAD')]).toEqual(['', 'ref']);
  });

  test.each([
    'baseline: ../beside/new',
    'baseline: linked/new',
    'baseline: .git/new',
    'cluster: ../beside/precious',
    'nodeConfig: [linked]',
    'targets: { prod: { cluster: linked/precious } }',
  ])('not the setting %s', async (setting) => {
    const { at, kvlint } = repository({ 'claim.yaml': claim('1gi'), '.kvlint.yaml': setting });
    symlinkSync('../beside', at('linked'));
    const { code, stderr } = await kvlint('--update-baseline');
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^kvlint: \.kvlint\.yaml:1:\d+: .* leads outside/)]);
    expect(['../beside/new', '.git/new'].map(at).filter(existsSync)).toEqual([]);
  });

  test('not a manifest that is a link, even when it is named', async () => {
    const { at, read, kvlint } = repository({ '../beside/claim.yaml': claim('1gi') });
    symlinkSync('../beside/claim.yaml', at('claim.yaml'));
    expect((await kvlint('claim.yaml', '--fix')).stderr).toContain('a link that leads outside the repository');
    expect(read('../beside/claim.yaml')).toBe(claim('1gi'));
  });

  test('not a file that git ignores and a tool finds by its name', async () => {
    const { at, kvlint } = repository({
      '.gitignore': 'base\n',
      'kustomization.yaml': 'resources: [base]\n',
      'base/claim.yaml': claim('1Gi'),
      '../beside/kustomization.yaml': 'resources: [swordfish.yaml]\n',
    });
    symlinkSync('../../beside/kustomization.yaml', at('base/kustomization.yaml'));
    const { stdout } = await kvlint();
    expect(stdout).toContain('the folder base has no kustomization file');
    expect(stdout).not.toContain('swordfish');
  });
});

describe('--fix', () => {
  test('keeps hard links', async () => {
    const { at, read, kvlint } = repository({ 'claim.yaml': claim('1gi') });
    linkSync(at('claim.yaml'), at('copy.txt'));
    await kvlint('--fix');
    expect([read('claim.yaml'), read('copy.txt')]).toEqual([claim('1Gi'), claim('1Gi')]);
  });

  test.skipIf(process.getuid?.() !== 0)('keeps the owner', async () => {
    const { at, read, kvlint } = repository({ 'claim.yaml': claim('1gi') });
    chownSync(at('claim.yaml'), 1000, 1001);
    await kvlint('--fix');
    expect([read('claim.yaml'), statSync(at('claim.yaml'))]).toMatchObject([claim('1Gi'), { uid: 1000, gid: 1001 }]);
  });

  test('refuses a read-only file, and fixes the others', async () => {
    const { at, read, kvlint } = repository({ 'a.yaml': claim('1gi'), 'b.yaml': claim('1gi', 'b') });
    chmodSync(at('a.yaml'), 0o444);
    const { code, stderr } = await kvlint('--fix');
    expect([code, stderr]).toEqual([1, expect.stringMatching(/skipped a\.yaml.*\n {2}the file is read-only/)]);
    expect([read('a.yaml'), read('b.yaml')]).toEqual([claim('1gi'), claim('1Gi', 'b')]);
  });
});
