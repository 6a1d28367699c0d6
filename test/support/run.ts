import { main } from '../../src/cli/main.ts';
import { memoryHost } from '../../src/lint/host/memory.ts';

/** Runs the command in process, on files in memory or on a host of the caller's. */
export async function run(
  args,
  { files = {}, host = memoryHost(files), stdin = '', env = {}, isInteractive = false } = {},
) {
  const result = { code: 0, stdout: '', stderr: '', host };
  result.code = await main(args, {
    host,
    env: { KVLINT_DEBUG: '1', ...env },
    isInteractive,
    readStdin: async () => Buffer.from(stdin),
    out: (text) => {
      result.stdout += text;
    },
    err: (text) => {
      result.stderr += text;
    },
  });
  return result;
}

/** The JSON report for files in memory, advice included. */
export async function report(files, args = ['.']) {
  const { code, stdout, stderr } = await run([...args, '--format', 'json', '--verbose'], { files });
  if (code === 2) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** Each finding as "file:line severity rule". */
export function brief({ findings }) {
  return findings.map(({ location, severity, rule }) => `${location.file}:${location.line} ${severity} ${rule}`).sort();
}
