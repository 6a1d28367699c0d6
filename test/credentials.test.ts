import { applyPatch } from 'diff';
import { describe, expect, test } from 'vitest';
import { run } from './support/run.ts';

const classWith = (parameters) =>
  `apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: { name: fast }\nprovisioner: disk.example.com\nparameters:${parameters}\n`;

test('a patch beside a credential drops its context, and still applies', async () => {
  const text = classWith('\n  password: hunter2hunter2\n  encrypted: true');
  const { stdout } = await run(['.', '--diff'], { files: { 'class.yaml': text } });
  expect(stdout).not.toContain('hunter2');
  expect(applyPatch(text, stdout)).toMatch(/hunter2\n {2}encrypted: ["']true["']\n$/);
});

test('a patch of a line that holds a credential is shown masked, in a comment', async () => {
  const { stdout } = await run(['.', '--diff'], {
    files: { 'class.yaml': classWith(' { password: hunter2hunter2, encrypted: true }') },
  });
  expect(stdout.split('\n').slice(1, 3)).toEqual([
    '# 5 -parameters: { password: <hidden>, encrypted: true }',
    '# 5 +parameters: { password: <hidden>, encrypted: "true" }',
  ]);
});

describe.each(['text', 'json', 'sarif', 'github', 'gitlab', 'junit', 'markdown'])('in the %s format', (format) => {
  test.each([
    ['a changed value', 'class-changed', '\n  password: hunter1', '\n  password: hunter2'],
    ['a value with quotes', 'class-changed', `\n  password: 'hunter1"'`, `\n  password: 'hunter2"'`],
    ['a changed address', 'class-changed', '\n  url: http://me:hunter1@a.test', '\n  url: http://me:hunter2@a.test'],
    ['a value written twice', 'duplicate-key', '\n  token: hunter2', '\n  token: hunter1\n  token: hunter2'],
    ['an unquoted number', 'wrong-type', '\n  token: 07654321', '\n  token: 07654321'],
  ])('no message quotes the credential in %s', async (_, rule, before, after) => {
    const files = { 'old/class.yaml': classWith(before), 'new/class.yaml': classWith(after) };
    const { stdout } = await run(['new', '--base', 'old', '--format', format], { files });
    expect(stdout).toContain(rule);
    expect(stdout).not.toMatch(/hunter|7654321|2054353/);
  });
});

test('a baseline stores no credential', async () => {
  const files = {
    'old/class.yaml': classWith('\n  password: hunter1'),
    'new/class.yaml': classWith('\n  password: hunter2'),
  };
  const { host } = await run(['new', '--base', 'old', '--baseline', 'known.json', '--update-baseline'], { files });
  expect(host.read('/repo/known.json').toString()).toContain('cannot change from \\"<hidden>\\" to \\"<hidden>\\"');
});
