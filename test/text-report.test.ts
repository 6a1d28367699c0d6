import { describe, expect, test } from 'vitest';
import { excerptOf } from '../src/lint/report/frame/excerpt.ts';
import { run } from './support/run.ts';
import { app, badVolume, claim } from './support/samples.ts';

test('a finding shows each object of its chain, the message, the repair and the rule', async () => {
  const { stdout } = await run([], { files: app(3) });
  expect(stdout).toMatch(/^error\[rwo-multiple-replicas\]: \S/);
  expect(stdout).toContain(
    ' --> app.yaml:5:13  Deployment notes\n  |\n4 | spec:\n5 |   replicas: 3\n  |             ^ ',
  );
  expect(stdout.match(/--> .*/g).map((line) => line.split('  ')[1])).toEqual([
    'Deployment notes',
    'PersistentVolumeClaim notes',
    'StorageClass fast',
  ]);
  expect(stdout).toMatch(/\n {2}= cluster says: Multi-Attach error.*\n {2}= help: \S/);
  expect(stdout).toMatch(/\n1 error\. Read 3 objects and 1 claim in 3 files\.\n$/);
});

test('the snippet in a repair can be pasted', async () => {
  const { stdout } = await run([], { files: { 'pv.yaml': badVolume() } });
  const snippet = /= help: .*\n((?: {6}.*\n)+)/.exec(stdout)[1].replace(/^ {4}/gm, '');
  expect((await run([], { files: { 'pv.yaml': badVolume() + snippet } })).stdout).toMatch(/^No problems\./m);
});

test('a long list of what was not checked is cut, unless --verbose', async () => {
  const files = { 'a.yaml': [...'abcdefgh'].map((name) => claim(name, `class-${name.repeat(5)}`)).join('---\n') };
  expect((await run([], { files })).stdout).toMatch(/^Not checked:\n(?: {2}- class.*\n){5} {2}- and 3 more/);
  expect((await run(['--verbose'], { files })).stdout).toMatch(
    /Targets:\n {2}- \.\nNot checked:\n(?: {2}- class.*\n){8}/,
  );
});

test('advice is counted, and shown by --verbose', async () => {
  const files = { 'pv.yaml': badVolume(), '.kvlint.yaml': 'rules: { local-volume-without-node-affinity: info }' };
  expect(await run([], { files })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^--verbose shows 1 piece/m),
  });
  expect((await run(['-v'], { files })).stdout).toMatch(/^info\[local-volume/m);
});

describe('the underline', () => {
  const marked = (text) => {
    const start = text.indexOf('HERE');
    return excerptOf({ path: '/a', text }, 1, { start, end: start + 4 });
  };

  test.each([
    ['a: HERE', 3],
    ['日本語: HERE', 8],
    ['🙂: HERE', 4],
    ['👨‍👩‍👧: HERE', 4],
    ['e\u0301: HERE', 3],
    ['a:\tHERE', 6],
    ['\u001b: HERE', 8],
    ['{ password: hunter2, a: HERE }', 25],
  ])('of %j starts at cell %i', (text, indent) => {
    expect(marked(text)).toMatchObject({ indent, width: 4 });
  });

  test('stays in sight on a very long line', () => {
    const { text, indent } = marked(`[${'x, '.repeat(50_000)}HERE${', y'.repeat(50_000)}]`);
    expect(text.length).toBeLessThan(150);
    expect(text.slice(indent)).toMatch(/^HERE.*\.\.\.$/);
  });
});

describe('a frame hides', () => {
  const shown = (text) =>
    text
      .split('\n')
      .map((_, index) => excerptOf({ path: '/a', text }, index + 1).text)
      .join('\n');
  const secret = 'apiVersion: v1\nkind: Secret\nmetadata: { name: db }\n';

  // LEAK marks what must go, and KEPT what must stay.
  test.each([
    ['the data of a Secret', `${secret}data:\n  KEPT: LEAK\nstringData:\n  b: |\n    LEAK: LEAK\n    LEAK`],
    ['a Secret whose kind comes last', 'data:\n  KEPT: LEAK\n"kind": \'Secret\''],
    ['a Secret in one-line JSON', '{"kind":"List","items":[{"kind":"Secret","data":{"a":"LEAK"}},{"name":"KEPT"}]}'],
    ['a Secret with CRLF', `${secret}data:\n  KEPT: LEAK\n`.replaceAll('\n', '\r\n')],
    ['a broken Secret', `${secret}stringData:\n  name: "LEAK\n\tLEAK: LEAK\nLEAK\n  kind: LEAK`],
    ['a Secret with misplaced values', `${secret}data:\nadmin: LEAK\nspec:\n  user: LEAK`],
    ['a Secret, and not the next document', `${secret}data: { a: LEAK }\n---\ndata: { a: KEPT }`],
    ['a value behind an alias', `${secret.replace('db', '&x LEAK')}data:\n  KEPT: *x`],
    ['a commented-out value', `${secret}data:\n  # old: LEAK\n  KEPT: LEAK # LEAK`],
    [
      'the last applied configuration',
      `annotations:\n  kubectl.kubernetes.io/last-applied-configuration: |\n    {"data":{"a":"LEAK"},"kind":"Secret"}`,
    ],
    ['a Secret in a patch', 'patches:\n  - patch: |\n      kind: Secret\n      data:\n        KEPT: LEAK'],
    ['a Secret in a quoted patch', 'patch: "kind: Secret\\ndata:\\n  a: LEAK"\nname: KEPT'],
    ['a JSON patch', '- { op: add, path: /data/user, value: LEAK }\n- { op: add, path: /spec/replicas, value: KEPT }'],
    ['a generator', 'secretGenerator:\n  - name: KEPT\n    literals: [user=LEAK]'],
    [
      'variables',
      'env:\n  - value: LEAK\n    name: DB_PASSWORD\n  - { name: PGDATA, value: KEPT }\n  - { name: AWS_ACCESS_KEY_ID, value: LEAK }',
    ],
    ['variables of a template', '{{ if .x }}\nenv:\n  - name: API_TOKEN\n    value: LEAK\nclaimName: KEPT'],
    [
      'parameters',
      'parameters:\n  restuserkey: LEAK\n  chapPassword: LEAK\n  csi.storage.k8s.io/node-stage-secret-name: KEPT',
    ],
    ['a block in a template', '{{ if .x }}\nauth:\n{{ end }}\n  root: LEAK\n  all:\n  - LEAK\nlimit: KEPT'],
    ['arguments in a template', '{{ if .x }}\nargs:\n  - --password\n  - LEAK\n  - KEPT'],
    ['nested values', 'auth:\n  root: LEAK\nsecret: { secretName: KEPT }'],
    ['mount options', 'mountOptions:\n  - KEPT=1,password=LEAK\n  - pass=LEAK,LEAK'],
    ['arguments', 'args: [--password, LEAK, "--api-key=LEAK", KEPT]\ncommand: login --token LEAK'],
    ['a URL', 'url: postgres://app:LEAK@KEPT/db'],
    ['a connection string', 'a: AccountName=KEPT;AccountKey=LEAK'],
    ['a private key', 'a: |\n  -----BEGIN RSA PRIVATE KEY-----\n  LEAK\n  -----END RSA PRIVATE KEY-----\nb: KEPT'],
    [
      'Talos keys',
      'machine:\n  token: LEAK\n  ca: { crt: LEAK, key: LEAK }\n  type: KEPT\ncluster:\n  id: LEAK\n  secretboxEncryptionSecret: LEAK',
    ],
    ['Talos keys in one-line JSON', '{"machine":{"ca":{"key":"LEAK"},"kubelet":{"image":"KEPT"}}}'],
    ['Talos keys in a template', 'machine:\n  {% if x %}\n  ca:\n    key: LEAK\n  type: KEPT'],
  ])('%s', (_, text) => {
    expect(shown(text)).not.toContain('LEAK');
    expect(shown(text).includes('KEPT')).toBe(text.includes('KEPT'));
  });

  test.each([
    'tolerations:\n  - { key: dedicated, operator: Exists }\ntopologyKey: kubernetes.io/hostname\nsecretRef: { name: db }',
    'automountServiceAccountToken: false\nclaimName: keycloak-passbolt\nexistingSecret: db',
    'volumeHandle: /subscriptions/0a1b2c3d/resourceGroups/Group1/providers/Microsoft.Compute/disks/Disk1',
    'image: example/app@sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08',
    'machine:\n  kubelet:\n    extraMounts:\n      - { destination: /var/mnt, source: /var/mnt, type: bind }',
  ])('nothing in %j', (text) => {
    expect(shown(text)).toBe(text);
  });

  test.each(['text', 'markdown'])('a credential beside the finding, in %s', async (format) => {
    const files = { 'pv.yaml': badVolume().replace('  local:', '  mountOptions: [password=hunter2]\n  local:') };
    const { stdout } = await run(['--format', format], { files });
    expect(stdout).toContain('[password=<hidden>]');
    expect(stdout).not.toContain('hunter2');
  });
});
