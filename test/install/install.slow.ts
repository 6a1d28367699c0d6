import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { CI_EXAMPLES } from '../support/ci-examples.ts';
import { scratchFolder, scratchRepository } from '../support/repository.ts';
import { badVolume, healthyApp, LOCAL_RULE, namespace } from '../support/samples.ts';
import { hasProgram } from '../support/tools.ts';

// What a user's clone would hold, uncommitted edits included.
const names = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
  .toString()
  .split('\0');
const files = Object.fromEntries(names.filter(existsSync).map((name) => [name, readFileSync(name)]));
const source = scratchRepository(files, afterAll);
const url = `file://${source.path}`;

test('a global install from git works outside the checkout', () => {
  const home = scratchFolder();
  home.must('npm', ['install', '--global', '--install-links', '--prefix', home.path, `git+${url}`]);
  home.write({ 'pv.yaml': badVolume() });
  expect(home.attempt('bin/kvlint', ['pv.yaml'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(LOCAL_RULE),
  });
});

test("the action's build step makes a tarball possible, which gives the command, lint() and its types", () => {
  const clone = scratchFolder();
  clone.git('clone', '--quiet', url, '.');
  const isBuild = ({ name }) => name === 'Build kvlint';
  clone.must('bash', ['-e', '-c', parse(readFileSync('action.yml', 'utf8')).runs.steps.find(isBuild).run]);
  clone.must('npm', ['pack']);
  expect(clone.git('status', '--porcelain')).toBe('');
  const tarball = readdirSync(clone.path).find((name) => name.endsWith('.tgz'));

  const project = scratchFolder();
  project.write({
    'package.json': '{ "type": "module" }',
    'pv.yaml': badVolume(),
    'main.ts': `import { type Finding, lint } from 'kvlint';

const findings: Finding[] = lint({ paths: ['pv.yaml'] }).findings;
console.log(findings.map(({ rule }) => rule).join());
// @ts-expect-error
export const unused = () => lint({ paths: 1 }).findings[0].stage === 'no stage';
`,
  });
  const install = project.attempt('npm', ['install', join(clone.path, tarball)]);
  expect(install).toMatchObject({ status: 0, output: expect.not.stringContaining('npm warn') });
  const installed = readdirSync(join(project.path, 'node_modules'));
  expect(installed).toEqual(expect.arrayContaining(['kvlint', 'yaml']));
  expect(installed).not.toContain('esbuild');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  project.must(process.execPath, [tsc, '--strict', '--module', 'nodenext', '--skipLibCheck', 'false', 'main.ts']);
  expect(project.must(process.execPath, ['main.js'])).toBe(LOCAL_RULE);
  expect(project.attempt('npx', ['--no-install', 'kvlint', 'pv.yaml']).status).toBe(1);
});

test.runIf(hasProgram('pre-commit'))('pre-commit installs the hook from git, and it guards commits', () => {
  source.git('tag', `v${JSON.parse(files['package.json']).version}`);
  const config = CI_EXAMPLES['.pre-commit-config.yaml'].replace('https://github.com/OWNER/kvlint', url);
  const repository = scratchRepository({ ...healthyApp, '.pre-commit-config.yaml': config });
  const env = { PRE_COMMIT_HOME: scratchFolder().path };
  expect(repository.must('pre-commit', ['install', '--install-hooks'], env)).not.toContain('WARNING');
  const tryCommit = (changes) => {
    repository.stage(changes);
    const result = repository.attempt('git', ['commit', '--message', 'Change'], env);
    repository.git('reset', '--quiet', '--hard');
    return result;
  };

  const many = Object.fromEntries(
    Array.from({ length: 40 }, (_, n) => [`${n}.yaml`, namespace.replace('web', `web-${n}`)]),
  );
  const refused = tryCommit({ ...many, 'pv.yaml': badVolume() });
  expect(refused.status).toBe(1);
  expect(refused.output.match(/Read \d+ objects/g)).toEqual(['Read 44 objects']);
  expect(tryCommit({ 'app.yaml': `# edited\n${healthyApp['app.yaml']}` }).status).toBe(0);
  expect(tryCommit({ 'ci.yaml': 'jobs: {}\n' }).status).toBe(0);
  expect(tryCommit({ 'claim.yaml': null })).toMatchObject({
    status: 1,
    output: expect.stringMatching(/^error\[.*notes/m),
  });
});

test('the client for VS Code packs into a .vsix', () => {
  const clone = scratchFolder();
  clone.git('clone', '--quiet', url, '.');
  clone.must('bash', ['-e', '-c', 'cd editors/vscode && npm ci && npm run package']);
  const archive = readFileSync(join(clone.path, 'editors/vscode/kvlint.vsix'), 'latin1');
  expect(archive).toContain('extension/dist/extension.js');
});
