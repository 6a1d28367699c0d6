import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { globSync } from 'glob';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { isMap, isScalar, isSeq, parseAllDocuments, visit } from 'yaml';
import { diskHost } from '../src/lint/host/disk.ts';
import { memoryHost } from '../src/lint/host/memory.ts';
import { FORMATS } from '../src/lint/report/formatters.ts';
import { onDisk } from './support/compose.ts';
import { fixturesIn, MANIFESTS } from './support/fixtures.ts';
import { run } from './support/run.ts';
import { claim, deployment, kustomization } from './support/samples.ts';
import { seeded } from './support/seeded.ts';
import { hasProgram } from './support/tools.ts';

const MARKER = 'swordfish';
const OUTPUTS = FORMATS.flatMap((format) => ['--output', `${format}=out.${format}.log`]);

/** All that the commands print and write about these files. */
async function everythingSaid(host, args) {
  const said = [];
  const write = (_, content) => said.push(String(content));
  const commands = [
    [...args, '--verbose', ...OUTPUTS],
    [...args, '--baseline', 'known.json', '--update-baseline'],
    [...args, '--diff', '--fix-unsafe'],
    ['graph', '.'],
  ];
  for (const command of commands) {
    const { stdout, stderr } = await run(command, { host: { ...host, write } });
    said.push(stdout, stderr);
  }
  return said.join('\n');
}

function expectNoMarker(said, name) {
  expect(said, name).not.toContain('internal error');
  expect([...new Set(said.split('\n').filter((line) => line.includes(MARKER)))], name).toEqual([]);
}

/** Their entries decide what binds or runs where, which makes them storage values. */
const SELECTORS = /^(?:labels|matchLabels|nodeSelector|selector|nodeLabels|requests|limits|capacity|hard)$/;

/** Puts the marker beside every value, under innocent names, and into each place where credentials are kept. */
function planted(text, { isFlow, isEverywhere }) {
  const documents = [...parseAllDocuments(text, { uniqueKeys: false })];
  if (documents.some(({ errors }) => errors.length > 0)) return text.replace(/^(?=[ ]*\w)/gm, `# ${MARKER}\n`);
  for (const document of documents) {
    const maps = [];
    visit(document, {
      Map(_, map, ancestors) {
        maps.push([map, String(ancestors.findLast(({ key }) => key)?.key ?? '')]);
      },
      Node(_, node) {
        if (isFlow && (isMap(node) || isSeq(node))) node.flow = true;
        else if (isScalar(node) && node.comment) node.comment = ` was=${MARKER}`;
        node.commentBefore = node.spaceBefore = undefined;
        if (isFlow) node.comment = undefined;
      },
    });
    for (const [map, key] of maps) {
      const add = (name, value) => map.has(name) || map.items.unshift(document.createPair(name, value));
      if (key === 'metadata') add('annotations', { note: MARKER });
      if (/^(?:initC|c)ontainers$/.test(key)) {
        add('env', [{ name: 'A', value: MARKER }]);
        add('args', ['-a', MARKER, `-p${MARKER}`]);
      }
      if (map.has('provisioner') || map.has('capacity')) add('mountOptions', [`a=${MARKER}`, `b ${MARKER}`]);
      if (map.has('provisioner')) add('parameters', {});
      if (/^(?:parameters|volumeAttributes|values|data|stringData)$/.test(key)) add('note', MARKER);
      if (isEverywhere && !SELECTORS.test(key)) add('note', MARKER);
    }
  }
  return documents.map((document) => document.toString({ lineWidth: 0, verifyAliasOrder: false })).join('');
}

describe('a marker in every value that is not a storage one is never printed or written', () => {
  test.each(readdirSync(join(MANIFESTS, 'rules')))('%s', { timeout: 60_000 }, async (id) => {
    const fixtures = fixturesIn(join('rules', id)).filter(({ name }) => name.startsWith('failing'));
    const style = fc.record({ isFlow: fc.boolean(), isEverywhere: fc.boolean() });
    const property = fc.asyncProperty(fc.constantFrom(...fixtures), style, async ({ name, files, args }, style) => {
      const marked = Object.entries(files).map(([file, text]) => [
        file,
        /\.ya?ml$/.test(file) && !file.includes('.kvlint') ? planted(text, style) : text,
      ]);
      expectNoMarker(await everythingSaid(memoryHost(Object.fromEntries(marked)), args), name);
    });
    await fc.assert(property, { ...seeded(4), seed: seeded(4).seed + id.length, endOnFailure: true });
  });
});

const BREAKING = [
  '*X',
  '&X &X a',
  '!X!X a',
  '|X',
  '"X',
  '"\\X"',
  '@X',
  '`X',
  '{X',
  '[X',
  'X: X',
  '- X',
  '"a" X',
  '%X',
  ']X',
];
const breaking = BREAKING.map((value) => value.replaceAll('X', MARKER));
const secret = (value) =>
  `apiVersion: v1\nkind: Secret\nmetadata: { name: login }\nstringData:\n  password: ${value}\n`;

test.each(breaking)('a syntax error in %s gives its place and not the value', async (value) => {
  const files = {
    'secret.yaml': secret(value),
    'app/kustomization.yaml': `resources: [claim.yaml]\nsecretGenerator:\n  - name: a\n    literals:\n      - ${value}\n`,
    'app/claim.yaml': claim('data'),
    'worker.yaml': `version: v1alpha1\nmachine:\n  type: worker\n  token: ${value}\n`,
  };
  const said = await everythingSaid(memoryHost(files), ['.']);
  expect(said).toMatch(/secret\.yaml:[56]/);
  expectNoMarker(said, value);
  expectNoMarker(await everythingSaid(memoryHost({ ...files, '.kvlint.yaml': `namespace: ${value}\n` }), ['.']), value);
});

test('the user and the query of an address are left out', async () => {
  const address = `https://app:${MARKER}@git.example.com/apps.git?token=${MARKER}`;
  const files = {
    'a/kustomization.yaml': `resources:\n  - ${address}\n  - claim.yaml\npatches: [{ path: "${address}" }]\n`,
    'a/claim.yaml': claim('data'),
    'argo.yaml': `apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: { name: a }\nspec:\n  destination: { server: "${address}" }\n  sources:\n    - { repoURL: "${address}", path: b }\n    - { repoURL: "${address}", chart: db, targetRevision: 1.0.0, helm: { valuesObject: { persistence: { size: 1Gi } } } }\n`,
  };
  const said = await everythingSaid(memoryHost(files), ['.']);
  expect(said).toContain('git.example.com');
  expectNoMarker(said, address);
});

describe.skipIf(!hasProgram('helm'))('a chart', () => {
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ['that renders', secret('{{ .Values.note | quote }}'), MARKER],
    ['whose output is not YAML', secret('{{ .Values.note }}'), `"*${MARKER}"`],
    ['that fails with a value', '{{ fail .Values.note }}', MARKER],
    ['that calls a function wrongly', secret('{{ .Values.note | semver }}'), MARKER],
    ['that renders a value as a template', secret('{{ tpl .Values.note . }}'), `"{{ ${MARKER} }}"`],
    ['whose values are not YAML', secret('a'), `*${MARKER}`],
  ])('%s leaves no value in a report or in the cache', async (name, template, value) => {
    const cache = onDisk({});
    vi.stubEnv('XDG_CACHE_HOME', cache);
    const folder = onDisk({
      'Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
      'values.yaml': `note: ${value}\nsize: 10gi\n`,
      'templates/secret.yaml': template,
      'templates/claim.yaml': claim('data').replace(/storage: \w+/, 'storage: "{{ .Values.size }}"'),
      'templates/pod.yaml': `apiVersion: v1\nkind: Pod\nmetadata: { name: a, annotations: { a: {{ .Values.note | quote }} } }\nspec:\n  containers: [{ name: a, image: a, args: [{{ .Values.note | quote }}], env: [{ name: A, value: {{ .Values.note | quote }} }], volumeMounts: [{ name: b, mountPath: /b }] }]\n`,
    });
    const said = await everythingSaid(diskHost(folder), ['.']);
    const cached = globSync('**', { cwd: cache, nodir: true, dot: true, absolute: true });
    expectNoMarker([said, ...cached.map((path) => readFileSync(path, 'latin1'))].join('\n'), name);
  });
});

describe('a value that reaches storage from elsewhere', () => {
  const flux = (variables) =>
    `apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: { name: a }\nspec:\n  path: ./app\n  sourceRef: { kind: GitRepository, name: flux-system }\n  postBuild:\n    substitute:\n      ${variables}\n`;
  const classWith = (parameter) =>
    `apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: { name: fast }\nprovisioner: smb.csi.k8s.io\nparameters:\n  ${parameter}\n`;
  const volume = `apiVersion: v1\nkind: PersistentVolume\nmetadata: { name: a }\nspec:\n  capacity: { storage: 1Gi }\n  accessModes: [ReadWriteMany]\n  nfs: { server: "app:${MARKER}@nas.example.com", path: /a }\n`;
  const replacement = {
    source: { kind: 'Secret', fieldPath: 'stringData.password' },
    targets: [{ select: { kind: 'PersistentVolumeClaim' }, fieldPaths: ['spec.resources.requests.storage'] }],
  };

  test.each([
    [
      'a variable in an unknown parameter',
      { 'sync.yaml': flux(`PW: ${MARKER}`), 'app/class.yaml': classWith(`other: $\{PW}`) },
      'unknown-class-parameter',
    ],
    [
      "a Secret's value that Kustomize copies",
      {
        'all.yaml': `${secret(MARKER)}---\n${claim()}`,
        'kustomization.yaml': kustomization({ resources: ['all.yaml'], replacements: [replacement] }),
      },
      'PVC notes',
    ],
    [
      'a value that has run into its key',
      { 'class.yaml': classWith(`{ source: //a/b, password:${MARKER}, "pw=${MARKER}": 1 }`) },
      'parameter password:<hidden>',
    ],
    [
      'a value that its commas cut into keys',
      { 'class.yaml': classWith(`{ source: //a/b, password: a,${MARKER},${MARKER}2 }`) },
      'parameter <hidden>',
    ],
    [
      'the value of a key that a fix would rename',
      { 'class.yaml': classWith(`typ: ${MARKER}`).replace('smb.csi.k8s.io', 'ebs.csi.aws.com') },
      'it would bring a new finding',
    ],
    ['the user of a server in a graph', { 'volume.yaml': volume }, 'nas.example.com'],
    [
      'an argument that has strayed among the mounts',
      { 'a.yaml': deployment(1).replace('volumeMounts: [', `$&${MARKER}, `) },
      'wrong-type',
    ],
    ['the reason of an ignore comment', { 'a.yaml': `# kvlint-ignore nope: ${MARKER}\n${claim()}` }, 'ignore nope:'],
    [
      'the address of a base',
      { 'kustomization.yaml': kustomization({ resources: [`ssh://a:b/${MARKER}@a.test/a`, `a:${MARKER}@b.test/a`] }) },
      'ssh://a.test/a',
    ],
  ])('is left out: %s', async (name, files, shown) => {
    const said = await everythingSaid(memoryHost({ '.git/HEAD': '', ...files }), ['.']);
    expect(said).toContain(shown);
    expectNoMarker(said, name);
  });

  test('is left out: the value of a patch that a fix would quote', async () => {
    const said = await everythingSaid(
      memoryHost({
        'class.yaml': classWith('a: b').replace('smb.csi.k8s.io', 'disk.example.com'),
        'patch.yaml': '- op: add\n  path: /parameters/pin\n  value: 765432\n',
        'kustomization.yaml': kustomization({
          resources: ['class.yaml'],
          patches: [{ path: 'patch.yaml', target: { name: 'fast' } }],
        }),
      }),
      ['.'],
    );
    expect(said).toContain('would fix 1 finding');
    expect(said).not.toContain('765432');
  });

  test.skipIf(!hasProgram('helm'))("is left out: a chart's value for an unknown parameter", async () => {
    const folder = onDisk({
      'Chart.yaml': 'apiVersion: v2\nname: notes\nversion: 1.0.0\n',
      'values.yaml': 'pin: 765432\n',
      'templates/class.yaml': classWith('pin: {{ .Values.pin | toJson }}'),
    });
    const said = await everythingSaid(diskHost(folder), ['.']);
    expect(said).toContain('pin: <hidden>');
    expect(said).not.toContain('765432');
  });
});
