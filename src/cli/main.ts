import { UsageError } from '../lint/data/problem.ts';
import { lintCommand } from './lint.ts';
import type { Terminal } from './terminal.ts';

export async function main(args: string[], terminal: Terminal): Promise<number> {
  try {
    return await lintCommand(args, terminal);
  } catch (error) {
    const isExpected =
      error instanceof UsageError || String((error as { code?: string }).code).startsWith('ERR_PARSE_ARGS');
    const detail = terminal.env.KVLINT_DEBUG ? (error as Error).stack : (error as Error).message;
    terminal.err(`kvlint: ${isExpected ? '' : 'internal error: '}${detail}\n`);
    return 2;
  }
}
