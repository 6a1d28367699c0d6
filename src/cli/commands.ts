import type { Command } from './terminal.ts';

export interface Subcommand {
  readonly name: string;
  /** What follows the name, for the help. */
  readonly operands: string;
  readonly summary: string;
  load(): Promise<Command>;
}

/** Every command but the default one, which lints. Each is loaded when it is asked for. */
export const SUBCOMMANDS: readonly Subcommand[] = [
  {
    name: 'init',
    operands: '[folder]',
    summary: 'write a .kvlint.yaml from what the files show',
    load: async () => (await import('./init.ts')).initCommand,
  },
];
