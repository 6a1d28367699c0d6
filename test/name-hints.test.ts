import { expect, test } from 'vitest';
import { hintsAt } from '../src/lint/catalog/name-hints.ts';

test.each([
  ['nfs-client', true],
  ['NFS4_slow', true],
  ['ru.yandex.s3.csi', true],
  ['local-ssd', true],
  ['ghost-ssd', false],
  ['profile-db', false],
  ['shareholders', false],
])('%s suggests storage that is never attached: %s', (name, expected) => {
  expect(hintsAt('unattachedStorage', name)).toBe(expected);
});

test.each([
  ['networkMount', '/mnt/nfs/media', true],
  ['networkMount', '/data/cephalopods', false],
  ['throwaway', 'db-test2', true],
  ['throwaway', 'devices', false],
])('%s in %s: %s', (list, name, expected) => {
  expect(hintsAt(list, name)).toBe(expected);
});
