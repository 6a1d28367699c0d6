import { createConnection } from 'vscode-languageserver/node';
import { rules } from '../generated/rules.ts';
import { UsageError } from '../lint/core/problem.ts';
import { diskHost } from '../lint/host/disk.ts';
import { serve } from '../lsp/server.ts';
import { command, type Flags } from './flags.ts';
import { VERSION } from './version.ts';

const FLAGS = {
  stdio: { help: 'talk to the editor over standard input and output' },
  clientProcessId: { value: 'PID', help: 'end when that process does' },
} as const satisfies Flags;

const HELP = {
  usage: 'kvlint lsp --stdio',
  purpose: 'Runs a language server: findings as you type, fixes, hover, go to definition and completion.',
};

export const lspCommand = command(HELP, FLAGS, async (values, positionals, terminal) => {
  if (!values.stdio || positionals.length > 0) throw new UsageError('an editor starts this as: kvlint lsp --stdio');
  const options = { chartDir: terminal.env.KVLINT_CHART_DIR };
  serve(createConnection(process.stdin, process.stdout), { version: VERSION, rules, options, hostAt: diskHost });
  return 0;
});
