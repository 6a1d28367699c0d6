import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { run } from './support/run.ts';

const classWith = (parameters) =>
  `apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: { name: fast }\nprovisioner: disk.example.com\nparameters:${parameters}\n`;

test('a patch beside a credential drops its context, and still applies', async () => {
  const text = classWith('\n  password: hunter2hunter2\n  encrypted: true');
  const { stdout } = await run(['.', '--diff'], { files: { 'class.yaml': text } });
  expect(stdout).not.toContain('hunter2');
  expect(applyPatch(text, stdout)).toMatch(/hunter2\n {2}encrypted: ["']true["']\n$/);
});

test('a patch of a line that holds a credential is not shown', async () => {
  const { stdout } = await run(['.', '--diff'], {
    files: { 'class.yaml': classWith(' { password: hunter2hunter2, encrypted: true }') },
  });
  expect(stdout).toBe('# class.yaml: not shown, as a line that would change holds a secret\n');
});
