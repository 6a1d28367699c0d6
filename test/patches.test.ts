import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { binaryPatch } from '../src/lint/fix/binary-patch.ts';
import { diskHost } from '../src/lint/host/disk.ts';
import { encode } from '../src/lint/source/decode.ts';
import { onDisk } from './support/compose.ts';
import { run } from './support/run.ts';
import { claim, namespace } from './support/samples.ts';

const faulty = (name) => claim(name).replace('1Gi', '1gi');
const commented = (name) => faulty(name).replace('1gi } }', '1gi } } # login swordfish');
const inFlow = `{ apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: a, annotations: { a: swordfish } }, spec: { accessModes: [RWO], resources: { requests: { storage: 1Gi } } } }`;

test.each([
  ['a comment on the changed line', commented('a')],
  ['comments around it', faulty('a').replace(/ {2}resources.*\n/, '  # swordfish\n$&  # swordfish\n')],
  ['other values in flow style', inFlow],
  ['UTF-16', encode({ text: commented('a'), encoding: 'utf16le' })],
  ['a long file', `${commented('a')}${`# ${'swordfish '.repeat(9000)}\n`}---\n${commented('b')}`],
])('with %s, the patch holds no other value and git makes of it what --fix does', async (_, text) => {
  const files = { 'apps/a b.yaml': text, 'apps/c.yaml': faulty('c'), 'namespace.yaml': namespace };
  const [patched, fixed] = [files, files].map((each) => join(onDisk(each), 'apps'));
  execFileSync('git', ['init', '-q', '..'], { cwd: patched });
  const { stdout } = await run(['--diff'], { host: diskHost(patched) });
  expect(stdout).not.toContain('swordfish');
  execFileSync('git', ['apply', '--unidiff-zero'], { cwd: patched, input: stdout });
  expect((await run(['--fix'], { host: diskHost(fixed) })).code).toBe(0);
  for (const name of ['a b.yaml', 'c.yaml'])
    expect(readFileSync(join(patched, name))).toEqual(readFileSync(join(fixed, name)));
});

test('the size of a binary patch does not depend on the text between its changes', () => {
  const [short, long] = ['ab', 'swordfish'].map((secret) => {
    const [before, after] = ['gi', 'Gi'].map((unit) => Buffer.from(`1${unit} # ${secret}\n2${unit}`));
    return binaryPatch(before, after)[2];
  });
  expect(long).toBe(short);
});
