import type { Host } from '../lint/host/host.ts';

/** Everything that a command may touch, so that tests can run commands in memory. */
export interface Terminal {
  readonly host: Host;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Standard output is a terminal. */
  readonly isInteractive: boolean;
  readStdin(): Promise<Buffer>;
  out(text: string): void;
  err(text: string): void;
}

/** Takes the arguments after its name, and returns the exit code. */
export type Command = (args: string[], terminal: Terminal) => Promise<number>;
