import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

/** A temporary folder to write files and run programs in. It is removed by `cleanUp`, or after the test. */
export function scratchFolder(cleanUp = onTestFinished) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'kvlint-')));
  cleanUp(() => rmSync(path, { recursive: true, force: true }));
  const attempt = (program, args, env = {}) => {
    const options = { cwd: path, encoding: 'utf8', env: { ...process.env, ...GIT_ENV, ...env } };
    const { status, stdout, stderr, error } = spawnSync(program, args, options);
    if (error) throw error;
    return { status, stdout, output: stdout + stderr };
  };
  const must = (program, args, env = {}) => {
    const { status, stdout, output } = attempt(program, args, env);
    if (status !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${status}:\n${output}`);
    return stdout.trim();
  };
  return {
    path,
    attempt,
    must,
    git: (...args) => must('git', args),
    /** Null deletes a file. */
    write(files) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(path, name)), { recursive: true });
        if (text === null) rmSync(join(path, name));
        else writeFileSync(join(path, name), text);
      }
    },
  };
}

/** A git repository, with these files committed if there are any. */
export function scratchRepository(files = {}, cleanUp = onTestFinished) {
  const folder = scratchFolder(cleanUp);
  const stage = (changes) => {
    folder.write(changes);
    folder.git('add', '--all');
  };
  const commit = (changes) => {
    stage(changes);
    folder.git('commit', '--quiet', '--no-verify', '--message', 'Change');
    return folder.git('rev-parse', 'HEAD');
  };
  folder.git('init', '--quiet', '--initial-branch', 'main');
  if (Object.keys(files).length > 0) commit(files);
  return { ...folder, stage, commit };
}
