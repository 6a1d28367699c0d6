import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diskHost } from '../src/lint/host/disk.ts';
import { release, yaml } from './support/change.ts';
import { scratchFolder, scratchRepository } from './support/repository.ts';
import { run } from './support/run.ts';
import { app, badVolume, claim, healthyApp, kustomization, LOCAL_RULE, namespace } from './support/samples.ts';

async function hook({ path }, files = [], env = {}) {
  const { code, stdout, stderr } = await run(['--hook', '--format', 'json', ...files], { host: diskHost(path), env });
  expect(stderr).toBe('');
  const { findings, summary } = JSON.parse(stdout);
  return { code, summary, findings, rules: findings.map(({ rule }) => rule) };
}

test('old faults are reported only when they involve a changed file', async () => {
  const repository = scratchRepository({ ...app(3), 'pv.yaml': badVolume(), 'broken.yaml': `${namespace}a: [\n` });
  repository.stage({ 'claim.yaml': `# edited\n${claim()}` });
  for (const files of [['claim.yaml'], []]) {
    expect(await hook(repository, files)).toMatchObject({
      code: 1,
      rules: ['rwo-multiple-replicas'],
    });
  }
});

test.each([
  ['alone', {}, []],
  ['beside another change', { 'other.yaml': namespace }, ['other.yaml']],
  ['from a file that stays', { 'claim.yaml': namespace }, ['claim.yaml']],
])('a claim deleted %s fails the commit', async (_, changes, files) => {
  const repository = scratchRepository(healthyApp);
  repository.stage({ 'claim.yaml': null, ...changes });
  const { code, findings, summary } = await hook(repository, files);
  expect(code).toBe(1);
  expect(summary.objects).toBeGreaterThan(0);
  expect(findings.find(({ severity }) => severity === 'error').message).toContain('notes');
});

test('a deleted file that a kustomization still lists fails the commit', async () => {
  const repository = scratchRepository({
    'a/ns.yaml': namespace,
    'a/kustomization.yaml': kustomization({ resources: ['ns.yaml'] }),
  });
  repository.stage({ 'a/ns.yaml': null });
  expect(await hook(repository)).toMatchObject({ code: 1, findings: [{ location: { file: 'a/kustomization.yaml' } }] });
});

test('a removed claim is shown as the base had it', async () => {
  const repository = scratchRepository({ ...healthyApp, 'old.yaml': claim('old') });
  repository.stage({ 'old.yaml': null });
  const output = async (format) =>
    (await run(['--hook', '--format', format], { host: diskHost(repository.path) })).stdout;
  expect(await output('text')).toMatch(
    /--> old\.yaml:3:\d+ \(in [0-9a-f]{7}\).*\n(?:.*\n){2}3 \| metadata: \{ name: old \}/,
  );
  expect(await output('github')).toMatch(/^::\w+ file=old\.yaml,title=/);
});

test('a claim that the base marks for removal may go', async () => {
  const repository = scratchRepository({
    ...healthyApp,
    'old.yaml': `# kvlint-ignore claim-removed: migrated\n${claim('old')}`,
  });
  expect((await hook(repository, ['old.yaml'])).rules).toEqual([]);
  repository.stage({ 'old.yaml': null });
  expect((await hook(repository)).rules).toEqual([]);
});

test('untracked files are no part of the commit', async () => {
  const repository = scratchRepository(healthyApp);
  repository.stage({ 'ns.yaml': namespace });
  repository.write({ 'draft.yaml': badVolume() });
  expect(await hook(repository, ['ns.yaml'])).toMatchObject({ code: 0, rules: [] });
});

test.each([{ 'README.md': 'text' }, { 'ci.yaml': 'jobs: {}\n' }])('a commit of %j passes', async (changes) => {
  const repository = scratchRepository({ 'pv.yaml': badVolume() });
  repository.stage(changes);
  expect(await hook(repository)).toMatchObject({ code: 0, findings: [] });
});

test('the first commit is judged', async () => {
  const repository = scratchRepository();
  repository.stage({ 'pv.yaml': badVolume() });
  expect(await hook(repository)).toMatchObject({ code: 1, rules: [LOCAL_RULE] });
});

test('pre-commit run --from-ref judges the commits since then', async () => {
  const repository = scratchRepository(healthyApp);
  repository.commit({ 'claim.yaml': null });
  expect((await hook(repository)).code).toBe(0);
  expect((await hook(repository, [], { PRE_COMMIT_FROM_REF: 'HEAD~' })).code).toBe(1);
});

test('outside a repository it cannot run', async () => {
  const { code, stderr } = await run(['--hook'], { host: diskHost(scratchFolder().path) });
  expect([code, stderr]).toEqual([2, 'kvlint: --hook needs git, and must run in a repository\n']);
});

test('a finding names the target that the commit removes, though only one is left', async () => {
  const overlay = kustomization({ resources: ['../base'] });
  const repository = scratchRepository({
    'base/kustomization.yaml': kustomization({ resources: ['claim.yaml'] }),
    'base/claim.yaml': claim(),
    'dev/kustomization.yaml': overlay,
    'prod/kustomization.yaml': overlay,
  });
  repository.stage({ 'dev/kustomization.yaml': null });
  expect((await run(['--hook'], { host: diskHost(repository.path) })).stdout).toContain('= target: dev\n');
});

test('it judges the index, whatever the work tree holds, from any folder', async () => {
  const repository = scratchRepository({ ...healthyApp, 'web/README.md': '' });
  repository.stage({ 'claim.yaml': claim().replace('1Gi', '1Mi') });
  repository.write({ 'claim.yaml': claim(), '.kvlint-accepted.yaml': 'not staged' });
  for (const path of [repository.path, `${repository.path}/web`])
    expect(await hook({ path })).toMatchObject({ code: 1, rules: ['claim-shrunk'] });
});

test('a file that a kustomization lists must be added too', async () => {
  const listing = (...resources) => ({ 'kustomization.yaml': kustomization({ resources }) });
  const repository = scratchRepository({ 'ns.yaml': namespace, ...listing('ns.yaml') });
  repository.stage(listing('ns.yaml', 'claim.yaml'));
  repository.write({ 'claim.yaml': claim() });
  expect(await hook(repository)).toMatchObject({ code: 1, rules: ['missing-path'] });
});

test('a merge may bring in what the other branch had, and nothing more', async () => {
  const repository = scratchRepository({ ...healthyApp, 'a.yaml': claim('a'), 'b.yaml': claim('b') });
  const main = repository.commit({ 'a.yaml': null });
  repository.git('switch', '--quiet', '--create', 'topic', 'HEAD~');
  repository.commit({ 'ns.yaml': namespace });
  repository.git('merge', '--quiet', '--no-commit', 'main');
  expect((await hook(repository)).rules).toEqual([]);
  repository.git('merge', '--quit');
  expect((await hook(repository)).rules).toEqual(['claim-removed']);
  repository.stage({ 'b.yaml': null });
  const { findings } = await hook(repository, [], { [`GITHEAD_${main}`]: 'main' });
  expect(findings.map(({ object }) => object.name)).toEqual(['b']);
});

test('it prints nothing when there is nothing to say', async () => {
  const repository = scratchRepository(healthyApp);
  repository.stage({ 'ns.yaml': namespace });
  expect(await run(['--hook'], { host: diskHost(repository.path) })).toMatchObject({ code: 0, stdout: '', stderr: '' });
});

test('a repair is made to the work tree, and keeps what is not staged', async () => {
  const repository = scratchRepository(healthyApp);
  const misspelt = claim('logs').replace('ReadWriteOnce', 'readWriteOnce');
  repository.stage({ 'logs.yaml': misspelt });
  repository.write({ 'logs.yaml': `# not staged\n${misspelt}` });
  await run(['--hook', '--fix-unsafe'], { host: diskHost(repository.path) });
  expect(readFileSync(`${repository.path}/logs.yaml`, 'utf8')).toBe(`# not staged\n${claim('logs')}`);
});

test('a chart that the commit leaves alone is listed with the step that a whole run gives', async () => {
  const chart = yaml(release({ persistence: { enabled: true, size: '1Gi' } }));
  const repository = scratchRepository({ ...healthyApp, 'release.yaml': chart });
  repository.stage({ 'claim.yaml': `# edited\n${claim()}` });
  const listed = async (...flags) => {
    const { stdout } = await run([...flags, '--format', 'json'], { host: diskHost(repository.path) });
    return JSON.parse(stdout).unchecked.filter(({ storage }) => storage);
  };
  expect(await listed('--hook')).toMatchObject([{ file: 'release.yaml' }]);
  expect(await listed('--hook')).toEqual(await listed());
});
