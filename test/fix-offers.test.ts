import { linkSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { diskHost } from '../src/lint/host/disk.ts';
import { onDisk } from './support/compose.ts';
import { report, run } from './support/run.ts';
import { app, claim, kustomization, overlaid } from './support/samples.ts';
import { hasProgram } from './support/tools.ts';

const patched = (resources, ...operations) =>
  kustomization({
    resources,
    patches: [{ target: { kind: 'PersistentVolumeClaim' }, patch: JSON.stringify(operations) }],
  });
const offers = async (files, args) => (await report(files, args)).findings.flatMap(({ fix }) => fix?.safety ?? []);

const misspelt = claim().replace('storageClassName', 'storageclassName');
const REMOVE = { op: 'remove', path: '/spec/storageclassName' };

describe.each(['.', 'overlays/dev', 'base/app.yaml'])('with the path %s, an unsafe fix', (path) => {
  const files = overlaid(app(1));

  test('is offered where it is made', async () => {
    expect(await offers(files, [path])).toEqual(['unsafe']);
    expect((await run([path, '--fix-unsafe'], { files })).stderr).toContain('fixed 1 finding in 1 file');
  });

  test('is not offered where it would change a healthy overlay', async () => {
    const shared = patched(
      ['../../base'],
      { op: 'replace', path: '/spec/accessModes/0', value: 'ReadWriteMany' },
      { op: 'replace', path: '/spec/storageClassName', value: 'nfs' },
    );
    const mixed = { ...files, 'overlays/prod/kustomization.yaml': shared };
    expect(await offers(mixed, [path])).toEqual([]);
    expect((await run([path, '--fix-unsafe'], { files: mixed })).stderr).toContain('nothing to change; skipped 1');
  });
});

test.each(['ignore: [overlays/prod]', 'rules: { patch-does-not-apply: "off" }'])(
  'an overlay is not broken under %s',
  async (config) => {
    const files = {
      ...overlaid({ 'claim.yaml': misspelt }),
      'overlays/prod/kustomization.yaml': patched(['../../base'], REMOVE),
      '.kvlint.yaml': config,
    };
    expect((await run(['--fix'], { files })).stderr).toContain('nothing to change; skipped 1');
  },
);

describe.each([
  ['a hard link', linkSync],
  ['a symbolic link', symlinkSync],
])('a file that another target reads through %s', (_, link) => {
  async function fix(other, ...paths) {
    const root = onDisk({
      '.git/HEAD': '',
      'a/claim.yaml': misspelt,
      'a/kustomization.yaml': kustomization({ resources: ['claim.yaml'] }),
      'b/kustomization.yaml': other,
    });
    link(join(root, 'a/claim.yaml'), join(root, 'b/claim.yaml'));
    await run([...paths, '--fix'], { host: diskHost(root) });
    return readFileSync(join(root, 'b/claim.yaml'), 'utf8');
  }

  test('is fixed once', async () => expect(await fix(kustomization({ resources: ['claim.yaml'] }))).toBe(claim()));
  test('is left if that breaks', async () => expect(await fix(patched(['claim.yaml'], REMOVE), 'a')).toBe(misspelt));
});

describe('the items of a List', () => {
  const item = (name, size) => parse(claim(name).replace('1Gi', size));
  const list = (size) => ({ apiVersion: 'v1', kind: 'List', items: [item('a', size), item('b', size)] });

  test.each([
    ['YAML', stringify],
    ['YAML with CRLF', (value) => stringify(value, { indentSeq: false }).replaceAll('\n', '\r\n')],
    ['JSON', (value) => JSON.stringify(value, null, 2)],
  ])('are each fixed, in %s', async (_, write) => {
    const { host } = await run(['--fix'], { files: { 'a.yaml': write(list('1gi')) } });
    expect(host.read('/repo/a.yaml').toString()).toBe(write(list('1Gi')));
  });

  test('are left where an anchor joins them', async () => {
    const text = stringify(list('1gi')).replace('1gi', '&size 1gi').replace(': 1gi', ': *size');
    expect((await run(['--fix'], { files: { 'a.yaml': text } })).stderr).toContain('nothing to change; skipped 2');
  });
});

test.skipIf(!hasProgram('helm'))('the values of a chart are fixed under --set', async () => {
  const root = onDisk({
    '.git/HEAD': '',
    'notes/Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
    'notes/values.yaml': 'size: 10gi\n',
    'notes/templates/claim.yaml': claim().replace('1Gi', '"{{ .Values.size }}"'),
  });
  expect((await run(['notes', '--set', 'a=b', '--fix'], { host: diskHost(root) })).code).toBe(0);
  expect(readFileSync(join(root, 'notes/values.yaml'), 'utf8')).toBe('size: 10Gi\n');
});

test.each([
  [patched(['../../base'], REMOVE), 'nothing to change; skipped 1'],
  [kustomization({ resources: ['../../base'] }), 'fixed 1 finding in 1 file'],
])('without git, the overlays beside a base are tried too: %#', async (overlay, account) => {
  const root = onDisk({
    'base/claim.yaml': misspelt,
    'base/kustomization.yaml': kustomization({ resources: ['claim.yaml'] }),
    'overlays/prod/kustomization.yaml': overlay,
  });
  expect((await run(['base', '--fix'], { host: diskHost(root) })).stderr).toContain(account);
});
