import { dirname, join } from 'node:path';
import type { Host, RunResult } from './host.ts';

const TIMEOUT_MS = 120_000;
// In a partial clone git would fetch a missing object by itself, through whatever program the configuration names.
const OFFLINE = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', GIT_TERMINAL_PROMPT: '0' };

export function isRepository(host: Host, folder: string): boolean {
  return host.stat(join(folder, '.git')) !== undefined;
}

export function enclosingRepository(host: Host, folder: string): string | undefined {
  if (isRepository(host, folder)) return folder;
  return dirname(folder) === folder ? undefined : enclosingRepository(host, dirname(folder));
}

/** Offline, and without the file monitor that a repository's configuration may name. */
export function runGit(host: Host, cwd: string, args: readonly string[], input = ''): RunResult {
  const options = { cwd, timeoutMs: TIMEOUT_MS, input, env: { ...OFFLINE, LC_ALL: 'C' } };
  return host.run('git', ['-c', 'core.fsmonitor=false', ...args], options);
}
