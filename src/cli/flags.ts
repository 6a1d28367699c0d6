import { parseArgs } from 'node:util';
import { suggestion } from '../lint/config/choices.ts';
import { UsageError } from '../lint/core/problem.ts';
import { wrapped } from '../lint/core/text.ts';
import type { Command, Terminal } from './terminal.ts';

export interface Flag {
  readonly help: string;
  /** What to call its value in the help, such as FILE. A flag without one is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly repeats?: boolean;
  readonly short?: string;
}

export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<F> = F extends { choices: readonly (infer Choice)[] }
  ? Choice
  : F extends { repeats: true }
    ? string[]
    : F extends { value: string }
      ? string
      : true;
export type Values<T extends Flags> = { -readonly [Name in keyof T]?: ValueOf<T[Name]> };

/** Throws a `UsageError` that says what was probably meant. */
export function parseFlags<T extends Flags>(args: string[], flags: T): { values: Values<T>; positionals: string[] } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? ('string' as const) : ('boolean' as const), ...(short && { short }) },
    ]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Record<string, string | string[] | true> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, value, inlineValue } = token;
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag) {
      const [typed = ''] = (args[token.index] ?? '').split('=');
      const known = Object.keys(flags).map((each) => `--${each}`);
      throw new UsageError(`unknown flag ${typed}: ${suggestion(typed, known, '--help lists them')}`);
    }
    if (!flag.value) {
      if (value !== undefined) throw new UsageError(`--${name} takes no value`);
      values[name] = true;
      continue;
    }
    if (!value || (!inlineValue && /^-./.test(value))) {
      throw new UsageError(`--${name} needs a value: --${name} ${flag.choices?.join('|') ?? flag.value}`);
    }
    if (flag.choices && !flag.choices.includes(value)) {
      throw new UsageError(`--${name} cannot be "${value}": ${suggestion(value, flag.choices)}`);
    }
    const earlier = values[name];
    values[name] = flag.repeats ? [...(Array.isArray(earlier) ? earlier : []), value] : value;
  }
  return { values: values as Values<T>, positionals };
}

const HELP_COLUMN = 32;
const HELP_WIDTH = 100;

/** A term and its description in two columns, wrapped. */
export function helpRow(term: string, description: string): string {
  const lines = wrapped(description, HELP_WIDTH - HELP_COLUMN);
  return `${`  ${term} `.padEnd(HELP_COLUMN)}${lines.join(`\n${' '.repeat(HELP_COLUMN)}`)}\n`;
}

/** The lines of a help text for these flags. */
export function describeFlags(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, { help, value, choices, short }]) =>
    helpRow(
      `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`,
      choices ? `${help}: ${choices.join(', ')}` : help,
    ),
  );
  return rows.join('');
}

export const HELP_FLAG = { help: { short: 'h', help: 'show this help' } } as const satisfies Flags;

/** A subcommand that reads its flags and answers `--help`. */
export function command<T extends Flags>(
  { usage, purpose }: { usage: string; purpose: string },
  own: T,
  run: (values: Values<T>, positionals: string[], terminal: Terminal) => Promise<number>,
): Command {
  return async (args, terminal) => {
    const flags = { ...own, ...HELP_FLAG };
    const { values, positionals } = parseFlags(args, flags);
    if (!values.help) return run(values, positionals, terminal);
    terminal.out(`Usage: ${usage}\n\n${purpose}\n\n${describeFlags(flags)}`);
    return 0;
  };
}
