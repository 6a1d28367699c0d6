import { describe, expect, test } from 'vitest';
import { masked } from '../src/lint/core/credentials.ts';
import { excerptOf } from '../src/lint/report/frame/excerpt.ts';
import { run } from './support/run.ts';
import { badVolume } from './support/samples.ts';

const shown = (text) =>
  text
    .split('\n')
    .map((_, index) => excerptOf({ path: '/a', text }, index + 1).text)
    .join('\n');
const secret = 'apiVersion: v1\nkind: Secret\nmetadata: { name: db }\n';

describe('a frame', () => {
  // LEAK marks what must go, and KEPT what must stay.
  test.each([
    ['the data of a Secret', `${secret}data:\n  replicas: LEAK\nstringData:\n  b: |\n    LEAK: LEAK\n    LEAK`],
    ['one-line JSON', '{"kind":"List","items":[{"data":{"a":"LEAK"}},{"metadata":{"name":"KEPT"}}]}'],
    [
      'indented JSON',
      '{\n  "env": [\n    {\n      "value": "LEAK"\n    }\n  ],\n  "replicas": "KEPT",\n  "a": "LEAK"\n}',
    ],
    ['CRLF', `${secret}data:\n  a: LEAK\nclaimName: KEPT\n`.replaceAll('\n', '\r\n')],
    ['a broken Secret', `${secret}stringData:\n  name: "LEAK\n\tLEAK: LEAK\nLEAK\n  kind: LEAK`],
    ['a document, and not the next', `${secret}data:\n  a: [LEAK\n--- # LEAK\n  claimName: KEPT`],
    ['values that pass for syntax', 'a: *LEAK\nb: &LEAK\nc: !LEAK\nd: |LEAK\ne: {LEAK}\nf: [LEAK\ng: #LEAK\nh: @LEAK'],
    ['a value that runs on', 'a: "LEAK\n  replicas: LEAK"\nreplicas: KEPT'],
    ['comments', '# old: LEAK\nclaimName: KEPT # LEAK'],
    ['an annotation', 'annotations:\n  a/last-applied-configuration: |\n    {"kind":"LEAK"}'],
    ['a patch', 'patches:\n  - patch: |\n      kind: KEPT\n      data:\n        a: LEAK'],
    ['a quoted patch', 'patch: "kind: Secret\\ndata:\\n  a: LEAK"\nkind: KEPT'],
    ['a JSON patch', '- { op: add, path: /data/user, value: LEAK }'],
    ['a generator', 'secretGenerator:\n  - name: a\n    literals: [user=LEAK]'],
    ['any variable', 'env:\n- value: LEAK\n  name: A\n- { name: B, value: LEAK }\nvolumeMounts:\n- name: KEPT'],
    ['any argument', '- { args: [-pLEAK, --requirepass, LEAK], volumeMounts: [{ name: KEPT }], command: [LEAK] }'],
    ['a script', 'script: |\n  mountPath: LEAK\n  echo [ LEAK\nmountPath: KEPT'],
    ['a template', 'env:\n{{ if eq .x "LEAK" }}\n  - value: {{ .y | default "LEAK" }}\nclaimName: {{ .KEPT }}'],
    ['a parameter that no driver is known to take', 'parameters:\n  restuserkey: LEAK\n  x: LEAK\n  type: KEPT'],
    ['an attribute', 'csi: { volumeAttributes: { name: LEAK, server: KEPT }, nodeStageSecretRef: { name: a } }'],
    ["a chart's object store", 'storage:\n  s3: { id: LEAK, key: LEAK }\n  size: KEPT'],
    ['mount options', 'mountOptions:\n  - vers=KEPT,pw=LEAK,LEAK LEAK\n  - --token LEAK\n  - -o key=LEAK'],
    ['an address', 'parameters:\n  source: //app:LEAK/LEAK@KEPT/share?sig=LEAK'],
    ['Talos keys', 'machine:\n  token: LEAK\n  ca: { crt: LEAK }\n  kubelet:\n    extraMounts:\n      - source: KEPT'],
  ])('leaves out other values in %s', (_, text) => {
    expect(shown(text)).not.toContain('LEAK');
    expect(shown(text).includes('KEPT')).toBe(text.includes('KEPT'));
  });

  test.each([
    'tolerations:\n  - { key: dedicated, operator: Exists }\ntopologyKey: kubernetes.io/hostname',
    'metadata:\n  name: &app keycloak\npersistence:\n  data:\n    existingClaim: *app\n    size: 10 Gi',
    'csi:\n  volumeHandle: /subscriptions/0a1b2c3d/resourceGroups/Group1/providers/Microsoft.Compute/disks/Disk1',
    'mountOptions: [hard, nfsvers=4.1, "uid=1000,gid=1000", region eu-west-1]',
    'volumes:\n  - { name: data,\n      nfs: { server: "fd00::1", path: /export } }',
  ])('shows all of %j', (text) => {
    expect(shown(text)).toBe(text);
  });

  test.each([
    ['env: [{ name: A, value: HERE }]', 'env: [{ <hidden>, value: HERE }]'],
    ['args: [a, HERE, b]', 'args: [<hidden>, HERE, <hidden>]'],
    ['parameters: { token: HERE }', 'parameters: { token: <hidden> }'],
    ['command: [HERE && login secret]', 'command: [<hidden>]'],
  ])('shows the value that a rule is about in %s', (text, expected) => {
    const { index, 0: found } = /HERE[^,\]}]*(?<! )/.exec(text);
    expect(excerptOf({ path: '/a', text }, 1, { start: index, end: index + found.length }).text).toBe(expected);
  });

  test.each(['text', 'markdown'])('masks a credential among the mount options, in %s', async (format) => {
    const files = { 'pv.yaml': badVolume().replace('  local:', '  mountOptions: hard,password=hunter2\n  local:') };
    const { stdout } = await run(['--format', format], { files });
    expect(stdout).toContain('mountOptions: hard,password=<hidden>');
    expect(stdout).not.toContain('hunter2');
  });
});

test.each([
  ['options', '-o username=app,password=a,b,vers=3.0', '-o username=<hidden>,vers=3.0'],
  ['options', 'hard,abc,noatime', 'hard,<hidden>'],
  ['options', 'vers=3,abc', 'vers=3,<hidden>'],
  ['options', 'YWJj==', '<hidden>'],
  ['options', '-pabc', '<hidden>'],
  ['options', 'addr=app:abc@a.test', 'addr=<hidden>'],
  ['options', '--key abc', '--key <hidden>'],
  ['options', 'nolock,allow-other,dir-mode=0777', 'nolock,allow-other,dir-mode=0777'],
  ['field', 'https://token@a.test/x?ref=v1&sig=abc', 'https://<hidden>@a.test/x?ref=v1&sig=<hidden>'],
  ['field', 'https://a.test/x?abc', 'https://a.test/x?<hidden>'],
  ['field', 'app/a b@c@db', '<hidden>@db'],
  ['field', 'image:1@sha256:00', 'image:1@sha256:00'],
])('as %s, %j is masked', (kind, text, expected) => {
  expect(masked(text, kind)).toBe(expected);
});
