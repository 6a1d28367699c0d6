import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { CI_EXAMPLES } from './support/ci-examples.ts';
import { scratchFolder, scratchRepository } from './support/repository.ts';
import { badVolume, claim, healthyApp, namespace } from './support/samples.ts';
import { hasProgram } from './support/tools.ts';

const ACTION = readFileSync('action.yml', 'utf8');
const { inputs, runs } = parse(ACTION);

/** Runs the action's last step as a runner would. */
function runAction(checkout, given = {}, { base = '', ...event } = {}) {
  const { env, run } = runs.steps.find(({ name }) => name === 'Run kvlint');
  const evaluate = (expression) => {
    const name = /inputs\.([\w-]+)/.exec(expression)?.[1];
    return name ? (given[name] ?? inputs[name].default ?? '') : base;
  };
  const summary = join(scratchFolder().path, 'summary');
  const result = checkout.attempt('bash', ['-e', '-c', run], {
    ...Object.fromEntries(Object.entries(env).map(([name, expression]) => [name, evaluate(expression)])),
    GITHUB_ACTION_PATH: process.cwd(),
    GITHUB_STEP_SUMMARY: summary,
    GITHUB_EVENT_NAME: 'push',
    ...event,
  });
  return { ...result, summary: existsSync(summary) ? readFileSync(summary, 'utf8') : '' };
}

/** A shallow checkout of the trial merge of a pull request whose base has moved on since the event. */
function pullRequest(changes) {
  const origin = scratchRepository({ ...healthyApp, 'old.yaml': claim('old'), 'other/data.yaml': claim('data') });
  const base = origin.git('rev-parse', 'HEAD');
  origin.git('switch', '--quiet', '--create', 'topic');
  origin.commit(changes);
  origin.git('switch', '--quiet', 'main');
  origin.commit({ 'old.yaml': null });
  origin.git('switch', '--quiet', '--create', 'trial');
  origin.git('merge', '--quiet', '--no-edit', 'topic');
  const checkout = scratchFolder();
  checkout.git('clone', '--quiet', '--depth=1', `file://${origin.path}`, '.');
  const event = { base, GITHUB_EVENT_NAME: 'pull_request', GITHUB_SHA: origin.git('rev-parse', 'HEAD') };
  return { origin, checkout, event };
}

test('the action annotates, writes its reports and fails', () => {
  const checkout = scratchRepository({ 'my apps/pv.yaml': badVolume(), 'other/pv.yaml': badVolume('other') });
  const { status, stdout, summary } = runAction(checkout, { paths: 'my apps\n', 'sarif-file': 'out.sarif' });
  expect(status).toBe(1);
  expect(stdout.match(/^::error file=[^,]+/gm)).toEqual(['::error file=my apps/pv.yaml']);
  expect(summary).toContain('## kvlint: 1 error');
  expect(JSON.parse(readFileSync(join(checkout.path, 'out.sarif'), 'utf8')).runs[0].results).toHaveLength(1);
  expect(runAction(checkout, { 'fail-on': 'never', args: '--platform kind\n--verbose' }).status).toBe(0);
});

test('it fetches the base of a pull request and judges the change', () => {
  const { checkout, event } = pullRequest({ 'claim.yaml': claim().replace('1Gi', '512Mi') });
  expect(runAction(checkout, {}, event)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::error file=claim/),
  });
  expect(runAction(checkout, { base: 'none' }, event).status).toBe(0);
});

test('it does not blame a pull request for what its base has done since', () => {
  const { checkout, event } = pullRequest({ 'ns.yaml': namespace });
  expect(runAction(checkout, { 'fail-on': 'warning' }, event).status).toBe(0);
});

const SHRINK = { 'claim.yaml': claim().replace('1Gi', '512Mi') };
const SHRUNK = { status: 1, stdout: expect.stringMatching(/^::error file=claim.yaml,.*claim-shrunk.*\n(?!::)/) };

test('a shallow checkout of the branch is judged from where it left its base', () => {
  const { origin, event } = pullRequest(SHRINK);
  origin.git('switch', '--quiet', 'main');
  const base = origin.commit({ 'gained.yaml': claim('gained') });
  const checkout = scratchFolder();
  checkout.git('clone', '--quiet', '--depth=1', '--branch=topic', `file://${origin.path}`, '.');
  expect(runAction(checkout, {}, { ...event, base, GITHUB_EVENT_NAME: 'pull_request_target' })).toMatchObject(SHRUNK);
});

test('a checkout in a folder of the workspace is found, and several must be told apart', () => {
  const { origin, event } = pullRequest(SHRINK);
  const workspace = scratchFolder();
  workspace.git('clone', '--quiet', '--depth=1', `file://${origin.path}`, 'infra');
  expect(runAction(workspace, {}, event).output).toContain('claim-shrunk');
  workspace.git('init', '--quiet', 'tools');
  expect(runAction(workspace, {}, event)).toMatchObject({ status: 2, output: expect.stringContaining('"paths: ') });
  expect(runAction(workspace, { paths: 'infra' }, event).output).toContain('claim-shrunk');
});

test('a checkout that belongs to another user is read', () => {
  const { checkout, origin, event } = pullRequest(SHRINK);
  checkout.git('fetch', '--quiet', '--depth=2', `file://${origin.path}`);
  expect(runAction(checkout, {}, { ...event, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' })).toMatchObject(SHRUNK);
});

test('a sparse checkout is compared with the same part of its base', () => {
  const { origin, event } = pullRequest(SHRINK);
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const checkout = scratchFolder();
  checkout.git('clone', '--quiet', '--depth=1', '--filter=blob:none', '--sparse', `file://${origin.path}`, '.');
  expect(runAction(checkout, {}, event)).toMatchObject(SHRUNK);
});

test('a base that cannot be fetched fails with the line to add', () => {
  const { checkout, event } = pullRequest(SHRINK);
  checkout.git('remote', 'set-url', 'origin', join(checkout.path, 'nowhere'));
  expect(runAction(checkout, {}, event)).toMatchObject({
    status: 2,
    output: expect.stringContaining('fetch-depth: 0'),
  });
});

test('inputs are data', () => {
  for (const { run = '' } of runs.steps) expect(run).not.toContain('${{');
  const checkout = scratchRepository(healthyApp);
  for (const name of Object.keys(inputs)) runAction(checkout, { [name]: '"; touch made; $(touch made) `touch made`' });
  expect(existsSync(join(checkout.path, 'made'))).toBe(false);
  expect(runAction(checkout, { paths: '--fail-on=never' }).output).toContain('--fail-on=never: no such file');
});

test.runIf(hasProgram('actionlint'))('the example workflows pass actionlint, against the inputs of the action', () => {
  const workflows = Object.entries(CI_EXAMPLES).filter(([name]) => name.startsWith('.github/'));
  expect(workflows).toHaveLength(2);
  const local = workflows.map(([name, text]) => [`${name}.local.yml`, text.replace(/OWNER\/kvlint@.*/, './')]);
  const repository = scratchRepository({ ...Object.fromEntries([...workflows, ...local]), 'action.yml': ACTION });
  expect(repository.attempt('actionlint', [])).toMatchObject({ status: 0, output: '' });
});

test('the GitLab job writes the report that it uploads, with and without a base', () => {
  const { script, artifacts } = parse(CI_EXAMPLES['.gitlab-ci.yml']).kvlint;
  const checkout = scratchRepository(healthyApp);
  const base = checkout.git('rev-parse', 'HEAD');
  checkout.commit({ 'claim.yaml': claim().replace('1Gi', '512Mi') });
  const outcomes = ['', base].map((sha) => {
    const shell = `kvlint() { node "$KVLINT" "$@"; }\n${script.join('\n')}`;
    const { status } = checkout.attempt('sh', ['-c', shell], {
      KVLINT: join(process.cwd(), 'bin/kvlint.js'),
      CI_MERGE_REQUEST_DIFF_BASE_SHA: sha,
    });
    return [status, JSON.parse(readFileSync(join(checkout.path, artifacts.reports.codequality), 'utf8')).length];
  });
  expect(outcomes).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test('the charts are saved where they are restored, also after a step that failed', () => {
  const [restore, save] = runs.steps.filter((step) => step.with?.path.endsWith('/charts'));
  expect([restore.uses, save.uses, save.with.path]).toEqual([
    'actions/cache/restore@v4',
    'actions/cache/save@v4',
    restore.with.path,
  ]);
  expect(save.if).toContain('!cancelled()');
});
