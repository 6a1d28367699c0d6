import { execFileSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { rules } from '../src/generated/rules.ts';
import { fieldOf } from '../src/lint/core/field.ts';
import { planEdits } from '../src/lint/fix/plan.ts';
import { diskHost } from '../src/lint/host/disk.ts';
import { memoryHost } from '../src/lint/host/memory.ts';
import { encode } from '../src/lint/source/decode.ts';
import { SourceFile } from '../src/lint/source/file.ts';
import { manifestsIn } from '../src/lint/source/manifests.ts';
import { onDisk } from './support/compose.ts';
import { fixturesIn } from './support/fixtures.ts';
import { report, run } from './support/run.ts';
import { seeded } from './support/seeded.ts';

async function fix(files, ...args) {
  const result = await run(args, { files });
  const bytes = Object.fromEntries(
    Object.keys(files).map((name) => [name, result.host.read(resolve(result.host.cwd, name))]),
  );
  return {
    ...result,
    bytes,
    files: Object.fromEntries(Object.entries(bytes).map(([name, content]) => [name, content.toString()])),
  };
}

const claim = ({ name = 'data', mode = 'ReadWriteOnce', size = '10Gi', className = 'fast' } = {}) => `apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: ${name} }
spec:
  storageClassName: ${className}
  accessModes: [${mode}] # one writer
  resources:
    requests:
      storage: ${size}
`;
const storageClass = (parameter = "encrypted: 'true'") => `apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: { name: fast }
provisioner: ebs.csi.aws.com
volumeBindingMode: WaitForFirstConsumer
parameters:
  ${parameter}
`;
const deployment = (claimName = 'data') => `apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  selector: { matchLabels: { app: app } }
  template:
    metadata: { labels: { app: app } }
    spec:
      containers: [{ name: app, image: busybox, volumeMounts: [{ name: data, mountPath: /data }] }]
      volumes: [{ name: data, persistentVolumeClaim: { claimName: ${claimName} } }]
`;
const STRATEGY = '  strategy:\n    rollingUpdate:\n      maxSurge: 0\n      maxUnavailable: 1\n';
const release = (chart, rest = '') => `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: app, namespace: web }
spec:
  chart: { spec: { chart: ${chart}, version: 4.1.0, sourceRef: { kind: HelmRepository, name: charts } } }
${rest}`;

describe('--fix', () => {
  const files = {
    'a.yaml': `${storageClass('encrypted: true')}---\n${claim({ mode: 'RWO', size: '10gi' })}`,
    'b.yaml': deployment(),
  };

  test('makes the safe repairs, and reports what they uncover', async () => {
    const result = await fix(files, '--fix');
    expect(result.files).toEqual({ ...files, 'a.yaml': `${storageClass('encrypted: "true"')}---\n${claim()}` });
    expect(result.stderr).toContain('fixed a.yaml:7: quote the value [wrong-type]');
    expect(result.stderr).toContain('fixed 3 findings in 1 file; --fix-unsafe would try 1 more');
    expect(result.stdout).toContain('rwo-rolling-update');
    expect(result.code).toBe(0);
  });

  test('--fix-unsafe goes on to those that need a look', async () => {
    expect((await fix(files, '--fix-unsafe')).files['b.yaml']).toBe(deployment() + STRATEGY);
  });

  test('a fix that leads to a fixable fault is kept together with that fix', async () => {
    const result = await fix(
      { 'a.yaml': `${storageClass()}---\n${claim()}`, 'b.yaml': deployment('datta') },
      '--fix-unsafe',
    );
    expect(result.files['b.yaml']).toBe(deployment() + STRATEGY);
  });

  test('--diff writes nothing, and fails as the files do', async () => {
    const result = await fix(files, '--diff');
    expect(result.files).toEqual(files);
    expect(result.stdout).toContain('+      storage: 10Gi');
    expect(result.code).toBe(1);
  });

  test('--diff shows no line of a neighbouring Secret', async () => {
    const secret = 'apiVersion: v1\nkind: Secret\nmetadata: { name: key }\nstringData: { key: hunter2 }\n';
    const { stdout } = await fix(
      { 'a.yaml': `${claim({ size: '10gi' })}---\n${secret.split('\n').reverse().join('\n').trim()}\n` },
      '--diff',
    );
    expect(stdout).toContain('+      storage: 10Gi');
    expect(stdout).not.toContain('hunter2');
  });

  test('standard input is refused', async () => {
    expect(await run(['-', '--fix'], { stdin: claim() })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('standard input'),
    });
  });
});

describe('the edit goes to the file that wrote the value', () => {
  const base = { 'base/kustomization.yaml': 'resources: [claim.yaml]\n', 'base/claim.yaml': claim() };
  const patch =
    'apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: { name: data }\nspec: { resources: { requests: { storage: 20gi } } }\n';
  const overlay = (rest) => `resources: [../../base]\nnamePrefix: prod-\n${rest}`;
  const operations = '- op: replace\n  path: /spec/resources/requests/storage\n  value: 20gi\n';
  const block = (text) => `|\n${text.replace(/^(?=.)/gm, '      ')}`;

  test.each([
    [
      'a patch file',
      {
        ...base,
        'overlays/prod/kustomization.yaml': overlay('patches: [{ path: size.yaml }]\n'),
        'overlays/prod/size.yaml': patch,
      },
    ],
    [
      'an inline patch',
      { ...base, 'overlays/prod/kustomization.yaml': overlay(`patches:\n  - patch: ${block(patch)}`) },
    ],
    [
      'a JSON patch',
      {
        ...base,
        'overlays/prod/kustomization.yaml': overlay(
          `patches:\n  - target: { name: data }\n    patch: ${block(operations)}`,
        ),
      },
    ],
    [
      'a base of two overlays',
      {
        ...base,
        'base/claim.yaml': claim({ size: '20gi' }),
        'overlays/prod/kustomization.yaml': overlay(''),
        'overlays/test/kustomization.yaml': 'resources: [../../base]\n',
      },
    ],
    [
      "a release's values",
      {
        'app.yaml': release(
          'app-template',
          '  values:\n    persistence:\n      data: { accessMode: ReadWriteOnce, size: 20gi }\n',
        ),
      },
    ],
    [
      'JSON',
      {
        'a.json':
          '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"a"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"20gi"}}}}',
      },
    ],
  ])('%s', async (_, files) => {
    const expected = Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, text.replace('20gi', '20Gi')]),
    );
    expect((await fix(files, '--fix')).files).toEqual(expected);
  });

  test('a release without values gets them', async () => {
    const { files } = await fix({ 'a.yaml': release('csi-driver-nfs') }, '--fix-unsafe', '--platform', 'k0s');
    expect(files['a.yaml']).toBe(release('csi-driver-nfs', '  values:\n    kubeletDir: /var/lib/k0s/kubelet\n'));
  });
});

describe('a fix is skipped, with its reason', () => {
  const flux = (size) => `apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: app, namespace: flux-system }
spec: { path: ./app, sourceRef: { kind: GitRepository, name: flux-system }, postBuild: { substitute: { SIZE: ${size} } } }
`;
  const shared = {
    'base/kustomization.yaml': 'resources: [claim.yaml]\n',
    'base/claim.yaml': claim({ className: 'fasst' }),
  };

  test.each([
    ['anchor', { 'a.yaml': `${claim({ size: '&size 10gi' })}    limits: { storage: *size }\n` }, []],
    ['variable', { 'clusters/prod/app.yaml': flux('10gi'), 'app/claim.yaml': claim({ size: '${SIZE}' }) }, []],
    ['SOPS', { 'a.yaml': `${claim({ size: '10gi' })}sops: { mac: x }\n` }, []],
    ['not valid text', { 'a.yaml': Buffer.from(`# caf\xe9\n${claim({ size: '10gi' })}`, 'latin1') }, []],
    ['new finding', { 'a.yaml': `${storageClass()}---\n${claim({ className: 'fasst', mode: 'ReadWriteMany' })}` }, []],
    [
      'new finding',
      {
        ...shared,
        '.git/HEAD': '',
        'overlays/a/kustomization.yaml': 'resources: [../../base, class.yaml]\n',
        'overlays/a/class.yaml': storageClass(),
        'overlays/b/kustomization.yaml': 'resources: [../../base, class.yaml]\n',
        'overlays/b/class.yaml': storageClass().replace('fast', 'fasst'),
      },
      ['overlays/a'],
    ],
    [
      'would not take the update',
      { 'old/a.yaml': storageClass("encripted: 'true'"), 'new/a.yaml': storageClass("encripted: 'true'") },
      ['new', '--base', 'old'],
    ],
  ])('%s', async (reason, files, args) => {
    const { bytes, stderr } = await fix(files, ...args, '--fix-unsafe');
    for (const [name, content] of Object.entries(files))
      expect(bytes[name].toString('latin1')).toBe(content.toString('latin1'));
    expect(stderr).toMatch(new RegExp(`^skipped .*\\n  .*${reason}`));
  });

  test('the others of its run are still made', async () => {
    const typos = ['a', 'b', 'c', 'd', 'e'].map((name) =>
      claim({ name, className: 'fasst', mode: name === 'd' ? 'ReadWriteMany' : undefined }),
    );
    const { files } = await fix({ 'a.yaml': [storageClass(), ...typos].join('---\n') }, '--fix-unsafe');
    expect(files['a.yaml'].match(/(?<=storageClassName: )\w+/g)).toEqual(['fast', 'fast', 'fast', 'fasst', 'fast']);
  });

  test.each([
    ['remove', ['spec', 'resources'], undefined],
    ['set', ['metadata', 'name'], 'other'],
    ['set', ['spec', 'resources', 'requests', 'storage'], '10G'],
  ])('no rule can %s %j of a claim', (type, path, to) => {
    const [resource] = manifestsIn(SourceFile.of('/a.yaml', claim())).resources;
    expect(() => planEdits([{ [type]: fieldOf(resource, ...path), to }])).toThrow('delete, rename or shrink');
  });
});

describe('on disk', () => {
  test('the mode and a link are kept, and nothing is left behind', async () => {
    const folder = onDisk({ 'claim.txt': claim({ size: '10gi' }) });
    chmodSync(join(folder, 'claim.txt'), 0o640);
    symlinkSync('claim.txt', join(folder, 'a.yaml'));
    await run(['--fix'], { host: diskHost(folder) });
    expect(readFileSync(join(folder, 'claim.txt'), 'utf8')).toBe(claim());
    expect(statSync(join(folder, 'claim.txt')).mode & 0o777).toBe(0o640);
    expect(lstatSync(join(folder, 'a.yaml')).isSymbolicLink()).toBe(true);
    expect(readdirSync(folder).sort()).toEqual(['a.yaml', 'claim.txt']);
  });

  test('git applies the patch, with the result of --fix', async () => {
    const files = {
      'two words.yaml': claim({ size: '10gi' }).trimEnd(),
      'b.yaml': `\uFEFF${claim({ name: 'b', mode: 'RWO' }).replaceAll('\n', '\r\n')}`,
    };
    const folder = onDisk(files);
    execFileSync('git', ['apply', '--whitespace=nowarn'], {
      cwd: folder,
      input: (await run(['--diff'], { host: diskHost(folder) })).stdout,
    });
    const { bytes } = await fix(files, '--fix');
    for (const name of Object.keys(files)) expect(readFileSync(join(folder, name))).toEqual(bytes[name]);
  });

  test('when one file cannot be written, none is changed', async () => {
    const files = { 'a.yaml': claim({ size: '10gi' }), 'b.yaml': claim({ name: 'b', size: '10gi' }) };
    const memory = memoryHost(files);
    const write = (path, content) => {
      if (path.endsWith('b.yaml')) throw Object.assign(new Error(), { code: 'ENOSPC' });
      memory.write(path, content);
    };
    const { code, stderr } = await run(['--fix'], { host: { ...memory, write } });
    expect([code, stderr]).toEqual([2, expect.stringContaining('cannot fix b.yaml: the disk is full')]);
    expect(memory.read(resolve(memory.cwd, 'a.yaml')).toString()).toBe(files['a.yaml']);
  });
});

test('in any encoding, only the faulty values change, and a second run changes nothing', async () => {
  const choices = fc.record({
    mode: fc.constantFrom(['RWO', 'ReadWriteOnce'], ["'RWX'", "'ReadWriteMany'"], ['ReadWriteOnce', 'ReadWriteOnce']),
    size: fc.constantFrom(['10gi', '10Gi'], ['"5mi"   # é😀', '"5Mi"   # é😀'], ['1Ti', '1Ti']),
    separator: fc.constantFrom('---\n', '\n--- # next\n', '# storage: 10gi\n---\n\n'),
  });
  const form = fc.record({
    encoding: fc.constantFrom('utf8', 'utf8-bom', 'utf16le', 'utf16be'),
    newline: fc.constantFrom('\n', '\r\n'),
    isTrimmed: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.array(choices, { minLength: 1, maxLength: 4 }),
    form,
    async (claims, { encoding, newline, isTrimmed }) => {
      const [broken, repaired] = [0, 1].map((side) => {
        const text = claims
          .map(
            ({ mode, size, separator }, index) =>
              separator + claim({ name: `c${index}`, mode: mode[side], size: size[side] }),
          )
          .join('');
        return encode({ text: (isTrimmed ? text.trimEnd() : text).replaceAll('\n', newline), encoding });
      });
      const { bytes } = await fix({ 'a.yaml': broken }, '--fix');
      expect(bytes['a.yaml'].equals(repaired)).toBe(true);
      expect((await fix(bytes, '--fix')).bytes['a.yaml'].equals(repaired)).toBe(true);
    },
  );
  await fc.assert(property, seeded(40));
});

describe("the fixes of the rules' fixtures", () => {
  /** The snapshots pin which inputs offer a fix, so a rule that loses one fails here and there. */
  const cases = rules.flatMap(({ id }) => {
    const sections = readFileSync(join(import.meta.dirname, `snapshots/${id}.txt`), 'utf8').split(/^# /m);
    const offersFix = new RegExp(`\\[${id}\\].*\\n(?: {2}.*\\n)*? {2}(?:un)?safe fix: `);
    const names = sections.filter((text) => offersFix.test(text)).map((text) => text.split('\n')[0]);
    return fixturesIn(join('rules', id)).flatMap((fixture) => (names.includes(fixture.name) ? { id, ...fixture } : []));
  });
  const offered = async (files, args, id) =>
    (await report(files, args)).findings.filter(({ rule, fix }) => rule === id && fix);

  test.each(cases)('$id $name: each is made once and for all', { timeout: 30_000 }, async ({ id, files, args }) => {
    expect(await offered(files, args, id)).not.toEqual([]);
    const first = await fix(files, ...args, '--verbose', '--fix-unsafe');
    expect(await offered(first.files, args, id), first.stderr).toEqual([]);
    expect((await fix(first.files, ...args, '--verbose', '--fix-unsafe')).files).toEqual(first.files);
  });
});

describe('a safe fix keeps what the author meant', () => {
  const pod = (source, rest = '') =>
    `apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec:\n${rest}  containers: [{ name: a, image: a }]\n  volumes: [{ name: a, secret: { secretName: a, ${source} } }]\n`;

  test.each([
    ['defaultMode: "400"', 'defaultMode: 256'],
    ['defaultMode: "0644"', 'defaultMode: 420'],
    ["items: [{ key: a, path: a, mode: '755' }]", 'items: [{ key: a, path: a, mode: 493 }]'],
    // These may be decimal, or are no mode at all.
    ['defaultMode: "420"', 'defaultMode: "420"'],
    ['defaultMode: "1777"', 'defaultMode: "1777"'],
  ])('%s becomes %s', async (written, meant) => {
    expect((await fix({ 'a.yaml': pod(written) }, '--fix')).files['a.yaml']).toBe(pod(meant));
  });

  test('any other quoted number is decimal', async () => {
    const withGroup = (id) => pod('optional: true', `  securityContext: { fsGroup: ${id} }\n`);
    expect((await fix({ 'a.yaml': withGroup('"0100"') }, '--fix')).files['a.yaml']).toBe(withGroup('100'));
  });

  test.each([
    ['serverless/v1', 'Deployment', '{ region: north, selector: all }'],
    ['serverless/v1', 'Deployment', '{ replicas: 2 }'],
    ['v2', 'Job', '{ queue: nightly, retries: 2 }'],
    ['v1', 'Jobs', '{ queue: nightly }'],
  ])('%s %s %s belongs to another product', async (apiVersion, kind, spec) => {
    const files = { 'a.yaml': `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: { name: a }\nspec: ${spec}\n` };
    expect(await fix(files, '--fix-unsafe')).toMatchObject({ files, code: 0 });
  });

  test('three steps chain', async () => {
    const files = { 'a.yaml': claim().replace('accessModes: [ReadWriteOnce]', 'accessmodes: RWO') };
    expect(await fix(files, '--fix')).toMatchObject({ files: { 'a.yaml': claim() }, code: 0 });
  });
});

describe('a fix that would do harm elsewhere', () => {
  const overlays = (base, patch, app = 'app') => ({
    [`${app}/base/kustomization.yaml`]: 'resources: [all.yaml]\n',
    [`${app}/base/all.yaml`]: base,
    [`${app}/overlays/dev/kustomization.yaml`]: 'resources: [../../base]\n',
    [`${app}/overlays/prod/kustomization.yaml`]: `resources: [../../base]\npatches:\n  - target: { kind: PersistentVolumeClaim }\n    patch: '[${patch}]'\n`,
  });
  const misspelt = (name) => claim({ name }).replace('storageClassName', 'storageclassName');
  const REMOVE = '{ op: remove, path: /spec/storageclassName }';

  test.each([
    ['breaks an overlay', overlays(misspelt('data'), REMOVE), /patch-does-not-apply/],
    [
      'changes a healthy overlay',
      overlays(
        [storageClass(), claim(), deployment()].join('---\n'),
        '{ op: replace, path: /spec/accessModes/0, value: ReadWriteMany }, { op: replace, path: /spec/storageClassName, value: nfs }',
      ),
      /would change Deployment app in target app\/overlays\/prod, where it has no such fault/,
    ],
  ])('is not made when it %s', async (_, files, reason) => {
    for (const path of ['.', 'app/overlays/dev']) {
      const result = await fix({ ...files, '.git/HEAD': '' }, path, '--fix-unsafe');
      expect(result.files).toMatchObject(files);
      expect(result.stderr).toMatch(reason);
    }
  });

  test('is not offered', async () => {
    const { findings } = await report(overlays(misspelt('data'), REMOVE));
    expect(findings.map(({ rule, fix }) => [rule, fix])).toEqual([['unknown-field', undefined]]);
  });

  test.each([[[]], [['--complete']]])(
    'is told from the others in as few runs among forty as among four: %j',
    async (flags) => {
      const runsFor = async (count) => {
        const apps = Array.from({ length: count }, (_, index) =>
          index % 2
            ? overlays(misspelt(`c${index}`), REMOVE, `a${index}`)
            : { [`a${index}/a.yaml`]: misspelt(`c${index}`) },
        );
        const host = memoryHost(Object.assign({}, ...apps));
        const list = vi.spyOn(host, 'list');
        const { stderr } = await run(['--fix', ...flags], { host });
        expect(stderr).toContain(`fixed ${count / 2} findings in ${count / 2} files; skipped ${count / 2}`);
        return list.mock.calls.filter(([folder]) => folder === host.cwd).length;
      };
      expect(await runsFor(40)).toBe(await runsFor(4));
    },
  );

  test('no workload is pointed at the PVC of another', async () => {
    const tenant = (name) => deployment(name).replaceAll('app }', `${name} }`);
    const shared = claim({ name: 'tenant-a', mode: 'ReadWriteMany' });
    const files = { 'a.yaml': [shared, tenant('tenant-a'), tenant('tenant-b')].join('---\n') };
    expect((await fix(files, '--fix-unsafe', '--complete')).files).toEqual(files);
  });

  test('nor are two pointed at one', async () => {
    const tenant = (name) => deployment(name).replaceAll('app }', `${name} }`);
    const shared = claim({ name: 'tenant-a', mode: 'ReadWriteMany' });
    const files = { 'a.yaml': [shared, tenant('tenant-b'), tenant('tenant-c')].join('---\n') };
    expect((await fix(files, '--fix-unsafe', '--complete')).files['a.yaml'].match(/claimName: tenant-a/g)).toHaveLength(
      1,
    );
  });
});

describe('a mount for the kubelet', () => {
  const volume = `apiVersion: v1
kind: PersistentVolume
metadata: { name: disk }
spec:
  capacity: { storage: 1Gi }
  accessModes: [ReadWriteOnce]
  local: { path: /var/data }
  nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: kubernetes.io/hostname, operator: Exists }] }] } }
`;
  test.each([
    [
      'Talos',
      'version: v1alpha1\nmachine:\n  type: worker # role\ncluster: {}\n',
      '# role\n',
      '  kubelet:\n    extraMounts:\n      - destination: /var/data\n        type: bind\n        source: /var/data\n        options: [rbind, rshared, rw]\n',
    ],
    [
      'RKE',
      'nodes:\n  - { address: 192.0.2.1, user: rke, role: [controlplane, etcd, worker] }\nservices:\n  kubelet:\n    extra_binds:\n    - /a:/a\n',
      '/a:/a\n',
      '    - "/var/data:/var/data:rshared"\n',
    ],
  ])('is added to the configuration of %s', async (_, config, after, added) => {
    const { files, code } = await fix({ 'cluster.yml': config, 'volume.yaml': volume }, '--fix-unsafe');
    expect(files).toEqual({ 'cluster.yml': config.replace(after, after + added), 'volume.yaml': volume });
    expect(code).toBe(0);
  });
});
