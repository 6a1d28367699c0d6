import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { diskHost } from '../../src/lint/host/disk.ts';
import { asText, claim, compose, deployment, flux, object, onDisk, storageClass, yaml } from '../support/compose.ts';
import { run } from '../support/run.ts';
import { hasProgram } from '../support/tools.ts';

const BAD_SIZE = { resources: { requests: { storage: '1gi' } } };
const faulty = (name = 'notes') => claim(name, BAD_SIZE);
const SOUND = { 'deploy/web.yaml': [deployment('web'), claim('web')] };
const GITOPS = { 'clusters/home/sync.yaml': flux('web', './apps/web'), 'apps/web/app.yaml': claim('web') };
const settings = (name) => object('v1', 'ConfigMap', name);

async function lint(files, ...args) {
  const all = { '.git/HEAD': '', ...asText(files) };
  const { stdout } = await run([...args, '--format', 'json', '--verbose'], { files: all });
  const { findings, layout } = JSON.parse(stdout);
  return {
    found: findings.map(({ severity, rule }) => `${severity} ${rule}`),
    reasons: Object.fromEntries(layout.map(({ target, reason }) => [target, reason])),
  };
}

describe('what is never deployed as it stands', () => {
  test.each([
    ['tools/spec/fixtures/bad.yaml', {}, 'tools/spec/fixtures holds the inputs of tests'],
    ['pkg/test/bad.yaml', { 'pkg/main.go': '' }, 'pkg/test holds the inputs of tests'],
    [
      'tools/test_input.yaml',
      { 'tools/list.py': 'read("test_input.yaml")' },
      'tools/test_input.yaml is the input of a test',
    ],
    ['vendor/k8s.io/api/bad.yaml', {}, "vendor/k8s.io holds another project's files"],
    ['new/skeleton/bad.yaml', {}, 'new/skeleton is a scaffold, to be copied elsewhere'],
    ['site/docs/bad.yaml', { 'site/docs/setup.md': '' }, 'site/docs is documentation'],
    ['backup/bad.yaml', {}, 'backup holds old copies'],
    ['deploy/claim.bak.yaml', {}, 'deploy/claim.bak.yaml is an old copy'],
  ])('%s gets advice, with the reason, until it is named', async (path, beside, reason) => {
    const files = { ...SOUND, ...beside, [path]: faulty() };
    const { found, reasons } = await lint(files, '.');
    expect(found).toEqual(['info invalid-size']);
    expect(Object.values(reasons)).toContain(`not deployed: ${reason}`);
    expect((await lint(files, path)).found).toEqual(['error invalid-size']);
  });

  test.each([
    ['a test cluster', { 'test/bad.yaml': faulty(), 'prod/web.yaml': claim('web'), 'main.go': '' }],
    ['a file that no code names', { 'tools/cluster-test.yaml': faulty(), 'tools/list.py': '' }],
    ['an app named archive', { 'archive/bad.yaml': faulty('archive') }],
    ['the PVC for backups', { 'backups/bad.yaml': faulty('db-backup') }],
    ['a manifest in the folder of a chart', { 'c/Chart.yaml': { name: 'c' }, 'c/manifests/bad.yaml': faulty() }],
    ['what a test builds on', { 'e2e/kustomization.yaml': { resources: ['../bad.yaml'] }, 'bad.yaml': faulty() }],
  ])('%s is deployed', async (_, files) => {
    expect((await lint({ ...SOUND, ...files }, '.')).found).toContain('error invalid-size');
  });

  test('a dump is not judged, but its PVC may exist', async () => {
    const dump = claim('notes', BAD_SIZE, { uid: 'a-b', resourceVersion: '7' });
    expect((await lint({ 'app.yaml': deployment('notes'), 'saved.yaml': dump }, '.')).found).toEqual([
      'info invalid-size',
    ]);
    expect((await lint({ 'saved.yaml': dump }, '.')).found).toEqual(['error invalid-size']);
  });

  test('an app that no controller reaches is judged when it is named, but not with its neighbours', async () => {
    const files = { ...GITOPS, 'apps/wiki/app.yaml': faulty() };
    const severities = [];
    for (const path of ['.', 'apps', 'apps/wiki', 'apps/wiki/app.yaml'])
      severities.push((await lint(files, path)).found);
    expect(severities.flat().map((each) => each.split(' ')[0])).toEqual(['info', 'info', 'error', 'error']);
  });

  test.skipIf(!hasProgram('helm'))("a chart's default of keeping no data is advice", async () => {
    const database = deployment('db');
    database.spec.template.spec = {
      containers: [
        { name: 'db', image: 'postgres:16', volumeMounts: [{ name: 'data', mountPath: '/var/lib/postgresql/data' }] },
      ],
      volumes: [{ name: 'data', emptyDir: {} }],
    };
    const chart = { 'Chart.yaml': { apiVersion: 'v2', name: 'db', version: '1.0.0' }, 'templates/db.yaml': database };
    const { stdout } = await run(['.', '--format', 'json', '--verbose'], { host: diskHost(onDisk(chart)) });
    expect(JSON.parse(stdout).findings).toMatchObject([{ severity: 'info', rule: 'data-not-persisted' }]);
    expect((await lint({ 'db.yaml': database }, '.')).found).toEqual(['warning data-not-persisted']);
  });

  test.skipIf(!hasProgram('helm'))("a name that a chart's blank default spoils is advice", async () => {
    const chart = {
      'Chart.yaml': { apiVersion: 'v2', name: 'db', version: '1.0.0' },
      'values.yaml': { name: '' },
      'templates/claim.yaml': yaml(claim('NAME')).replace('NAME', '{{ printf "%s-data" .Values.name }}'),
    };
    const { stdout } = await run(['.', '--format', 'json', '--verbose'], { host: diskHost(onDisk(chart)) });
    expect(JSON.parse(stdout).findings).toMatchObject([{ severity: 'info', rule: 'invalid-claim' }]);
  });

  test('a file that git-crypt has locked hides no PVC', async () => {
    const files = { 'app.yaml': deployment('web'), 'credentials.yaml': '\0GITCRYPT\0abc' };
    expect((await lint(files, '.')).found).toEqual(['warning claim-missing']);
  });

  test('a link into a submodule that is not checked out is passed over', async () => {
    const folder = onDisk(SOUND);
    mkdirSync(join(folder, 'common'));
    symlinkSync('common/smoke.yaml', join(folder, 'smoke.yaml'));
    const { stdout } = await run(['.', '--format', 'json'], { host: diskHost(folder) });
    expect(JSON.parse(stdout).findings).toEqual([]);
  });
});

describe('a missing path', () => {
  const lacking = (folder, name = 'bundle.yaml') => ({
    [`${folder}/kustomization.yaml`]: { resources: [name] },
    [`${folder}/settings.yaml`]: settings('a'),
  });

  test.each([
    ['built by hand', lacking('app'), 'warning'],
    ['a typo', lacking('app', 'setings.yaml'), 'error'],
    ['built by Flux', { ...GITOPS, ...lacking('apps/web') }, 'error'],
    [
      'named by a script with no extension',
      { ...lacking('app'), 'app/render': '#!/bin/sh\ncat > bundle.yaml' },
      'info',
    ],
    ['named by a script', { ...lacking('app'), 'hack/deploy.sh': 'cp "$1" app/bundle.yaml' }, 'info'],
    ['named by a script, but built by Flux', { ...GITOPS, ...lacking('apps/web'), 'a.sh': 'bundle.yaml' }, 'error'],
    [
      'in what starts Flux, which is applied by hand',
      { ...GITOPS, 'clusters/home/kustomization.yaml': { resources: ['sync.yaml', 'bundle.yaml'] } },
      'warning',
    ],
    ['in a folder of templates', lacking('templates/app'), 'info'],
  ])('%s', async (_, files, severity) => {
    expect((await lint(files, '.')).found).toEqual([`${severity} missing-path`]);
  });

  test('is an error when the change removed it', async () => {
    const files = { ...lacking('after'), ...lacking('before'), 'before/bundle.yaml': settings('b') };
    expect((await lint(files, 'after', '--base', './before')).found).toEqual(['error missing-path']);
  });
});

describe('guesses', () => {
  test('an app named docs shares the cluster, and documentation does not', () => {
    const files = { 'storage/class.yaml': storageClass('fast'), 'apps/docs/claim.yaml': claim('docs') };
    expect(Object.keys(compose({ ...files, 'apps/docs/README.md': '' }).outline)).toEqual(['.']);
    expect(Object.keys(compose({ ...files, 'apps/docs/setup.md': '' }).outline)).toEqual(['apps/docs', '.']);
  });

  test.each([
    [{ ...GITOPS, 'apps/wiki/app.yaml': claim('wiki') }, 'apps/wiki'],
    [{ 'kustomization.yaml': { resources: ['a.yaml'] }, 'a.yaml': claim('a'), 'b.yaml': claim('b') }, '.'],
  ])('ConfigMaps do not decide what is deployed (%#)', (files, folder) => {
    const more = Object.fromEntries(['c', 'd', 'e'].map((name) => [`${folder}/${name}.yaml`, settings(name)]));
    const dormant = (all) => compose(all).targets.filter((target) => target.dormant).length;
    expect([dormant(files), dormant({ ...files, ...more })]).toEqual([1, 1]);
  });

  test('naming a kustomization.yml asks about its base too', async () => {
    const files = {
      'base/kustomization.yaml': { resources: ['claim.yaml'] },
      'base/claim.yaml': faulty(),
      'prod/kustomization.yml': { resources: ['../base'] },
    };
    expect((await lint(files, 'prod/kustomization.yml')).found).toEqual(['error invalid-size']);
  });

  test('node configuration is for the manifests that lie with it, and not for those beside them', () => {
    const files = { 'birch/claim.yaml': claim('a'), 'cedar/claim.yaml': claim('b') };
    const rke = { nodes: [{ address: '10.0.0.1', role: ['controlplane', 'etcd', 'worker'] }] };
    return expect(lint({ ...files, 'birch/rke/cluster.yml': rke }, '.')).resolves.toMatchObject({
      reasons: { '.': expect.any(String), birch: 'the folder birch stands for one cluster' },
    });
  });

  test('each target says why it exists', async () => {
    const files = {
      ...GITOPS,
      'examples/a/claim.yaml': claim('a'),
      'tools/one.yaml': claim('b'),
      'tools/two.yaml': claim('b'),
    };
    const twice = 'it defines PersistentVolumeClaim b, and so does another file or folder beside it';
    expect((await lint(files, '.')).reasons).toEqual({
      'clusters/home': 'Flux or Argo CD resources here deploy it, and nothing else deploys them',
      'examples/a': 'examples/a is a sample, unrelated to the rest',
      'tools/one.yaml': twice,
      'tools/two.yaml': twice,
    });
  });
});

describe('the config file', () => {
  test('joins the paths of a target, whatever they are called', async () => {
    const files = {
      'examples/web/app.yaml': deployment('web'),
      'data/base/kustomization.yaml': { resources: ['claim.yaml'] },
      'data/base/claim.yaml': claim('web'),
      'data/other/kustomization.yaml': { resources: ['../base'] },
    };
    expect((await lint(files, '.')).found).toEqual(['warning claim-missing']);
    const config = { targets: { main: { paths: ['examples/*', 'data/base'] } } };
    const { found, reasons } = await lint({ ...files, '.kvlint.yaml': config }, '.');
    expect(found).toEqual([]);
    expect(reasons).toEqual({ main: 'the config file gives its paths', 'data/other': expect.any(String) });
  });

  test('follows the controllers among the paths', async () => {
    const config = { targets: { home: { paths: ['clusters/home'] } } };
    const files = { ...GITOPS, 'apps/web/app.yaml': faulty(), 'apps/wiki/a.yaml': claim('a'), '.kvlint.yaml': config };
    expect(await lint(files, '.')).toEqual({
      found: ['error invalid-size'],
      reasons: { home: expect.any(String), 'apps/wiki': expect.stringContaining('not deployed') },
    });
  });

  test.each([
    ['apps/wiki', true, 'apps/wiki/app.yaml', 'error'],
    ['clusters/*', false, 'apps/web/app.yaml', 'info'],
  ])('says that %s is deployed: %s', async (name, deployed, path, severity) => {
    const files = { ...GITOPS, [path]: faulty(), '.kvlint.yaml': { targets: { [name]: { deployed } } } };
    expect((await lint(files, '.')).found).toEqual([`${severity} invalid-size`]);
  });
});

describe('a kustomization that holds no storage', () => {
  const twice = { resources: ['settings.yaml', 'again.yaml'] };
  const BROKEN = {
    'dns/kustomization.yaml': twice,
    'dns/settings.yaml': settings('a'),
    'dns/again.yaml': settings('a'),
  };

  test('gets a warning if it does not build', async () => {
    expect((await lint({ ...SOUND, ...BROKEN })).found).toEqual(['warning duplicate-resource']);
  });

  test.each([
    ['a controller builds it', { 'clusters/home/sync.yaml': flux('dns', './dns') }],
    ['storage lies beside it', { 'dns/claim.yaml': claim('zones') }],
    [
      'an overlay adds storage',
      { 'prod/kustomization.yaml': { resources: ['../dns', 'claim.yaml'] }, 'prod/claim.yaml': claim('zones') },
    ],
  ])('gets an error if %s', async (_, more) => {
    expect((await lint({ ...BROKEN, ...more })).found).toEqual(['error duplicate-resource']);
  });

  test('does not deploy the one PVC beside it', async () => {
    const files = { ...BROKEN, 'dns/kustomization.yaml': { resources: ['settings.yaml'] }, 'dns/claim.yaml': faulty() };
    expect((await lint({ ...SOUND, ...files })).found).toEqual(['info invalid-size']);
  });
});
