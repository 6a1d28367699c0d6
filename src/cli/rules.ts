import { rules } from '../generated/rules.ts';
import { UsageError } from '../lint/core/problem.ts';
import { STAGES } from '../lint/core/stage.ts';
import type { Rule } from '../lint/engine/rule.ts';
import { toJson } from '../lint/util/escape.ts';
import { compareText } from '../lint/util/words.ts';
import { command, type Flags } from './flags.ts';
import { paintFor } from './terminal.ts';

export const FORMAT_FLAG = {
  format: { value: 'FORMAT', short: 'f', choices: ['text', 'json'], help: 'of the output' },
} as const satisfies Flags;

const FLAGS = {
  stage: { value: 'STAGE', choices: STAGES, help: 'only one' },
  ...FORMAT_FLAG,
} as const satisfies Flags;

export function describeRule({ id, stage, severity, summary, symptoms }: Rule) {
  return { id, stage, severity, summary, symptoms };
}

const HELP = { usage: 'kvlint rules [flags]', purpose: 'Lists the rules by stage.' };

export const rulesCommand = command(HELP, FLAGS, async (values, positionals, terminal) => {
  if (positionals.length > 0) throw new UsageError('rules takes no operands: kvlint explain RULE shows one rule');
  const stages = STAGES.filter((stage) => stage === (values.stage ?? stage))
    .map((stage) => ({
      stage,
      own: rules.filter((rule) => rule.stage === stage).sort((a, b) => compareText(a.id, b.id)),
    }))
    .filter(({ own }) => own.length > 0);
  const listed = stages.flatMap(({ own }) => own);
  if (values.format === 'json') {
    terminal.out(toJson({ rules: listed.map(describeRule) }));
    return 0;
  }
  const paint = paintFor(terminal);
  const width = Math.max(...listed.map(({ id }) => id.length));
  const row = ({ id, severity, summary }: Rule) =>
    `  ${id.padEnd(width)}  ${paint(severity, severity.padEnd(7))}  ${summary}\n`;
  const sections = stages.map(({ stage, own }) => `${paint('strong', stage)}\n${own.map(row).join('')}\n`);
  terminal.out(`${sections.join('')}kvlint explain RULE prints a rule's page.\n`);
  return 0;
});
