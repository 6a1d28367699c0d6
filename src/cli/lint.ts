import { parseArgs } from 'node:util';
import { runLint } from '../lint/lint.ts';
import type { Command } from './terminal.ts';

export const lintCommand: Command = async (args, terminal) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      format: { type: 'string', default: 'text' },
      platform: { type: 'string' },
      'kubernetes-version': { type: 'string' },
      namespace: { type: 'string' },
      'node-config': { type: 'string', multiple: true },
      cluster: { type: 'string' },
      complete: { type: 'boolean' },
      base: { type: 'string' },
      verbose: { type: 'boolean' },
    },
  });
  const { report } = runLint(
    {
      ...values,
      paths: positionals,
      stdin: positionals.includes('-') ? await terminal.readStdin() : undefined,
      kubernetesVersion: values['kubernetes-version'],
      nodeConfig: values['node-config'],
    },
    terminal.host,
  );
  const lines = report.findings.map(
    ({ location, severity, rule, message }) => `${location.file}:${location.line}: ${severity}[${rule}] ${message}\n`,
  );
  terminal.out(values.format === 'json' ? `${JSON.stringify(report, null, 2)}\n` : lines.join(''));
  return report.summary.errors > 0 ? 1 : 0;
};
