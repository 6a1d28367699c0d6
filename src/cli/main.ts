import { inspect } from 'node:util';
import { UsageError } from '../lint/core/problem.ts';
import { confined } from '../lint/source/confine.ts';
import { printableLines, withoutLogCommands } from '../lint/util/escape.ts';
import { nearMiss } from '../lint/util/words.ts';
import { SUBCOMMANDS } from './commands.ts';
import { lintCommand } from './lint.ts';
import type { Terminal } from './terminal.ts';

/** Runs the command that the arguments name and returns its exit code. It never throws. */
export async function main(args: string[], given: Terminal): Promise<number> {
  const terminal = { ...given, host: confined(given.host) };
  const [first = '', ...rest] = args;
  try {
    const [subcommand] = SUBCOMMANDS.get(first) ?? [];
    return await (subcommand ? subcommand(rest, terminal) : lintCommand(args, terminal));
  } catch (error) {
    const text = error instanceof UsageError ? error.message + commandHint(first, error) : describeBug(error, terminal);
    terminal.err(withoutLogCommands(`kvlint: ${printableLines(text).join('\n')}\n`));
    return 2;
  }
}

/** A mistyped command is taken for a path. */
function commandHint(first: string, { message }: Error): string {
  if (!message.startsWith(`${first}: no such`)) return '';
  if (first === 'help' || first === 'version') return `; did you mean kvlint --${first}?`;
  if (first === 'lint' || first === 'check') return '; linting needs no command word: kvlint [paths...]';
  const meant = nearMiss(first, SUBCOMMANDS.keys());
  return meant ? `; did you mean kvlint ${meant}?` : '';
}

function describeBug(error: unknown, { env }: Terminal): string {
  const detail = error instanceof Error && !env.KVLINT_DEBUG ? error.message : inspect(error);
  return `internal error: ${detail}\nThis is a bug in kvlint, and the check is incomplete. KVLINT_DEBUG=1 shows the trace.`;
}
