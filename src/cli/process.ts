import { diskHost } from '../lint/host/disk.ts';
import { causeOf } from '../lint/host/host.ts';
import { main } from './main.ts';
import { progressLine } from './progress.ts';

const { stdout, stderr, env } = process;

// A reader such as `head` may close the pipe early. That is its choice, not a failure.
stderr.on('error', () => {});
stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  stderr.write(`kvlint: cannot write to standard output: ${causeOf(error)}\n`);
  process.exit(2);
});

const progress =
  stderr.isTTY && env.TERM !== 'dumb'
    ? progressLine(stderr.write.bind(stderr), stderr.columns || 80, () => process.uptime() * 1000)
    : undefined;

const writerTo = (stream: NodeJS.WriteStream) => (text: string) => {
  progress?.clear();
  stream.write(text);
};

/** Runs the command with this process's streams. */
export async function start(args: string[]): Promise<void> {
  process.exitCode = await main(args, {
    host: diskHost(),
    env,
    isInteractive: stdout.isTTY === true,
    progress: progress?.show,
    readStdin: async () => Buffer.concat(await process.stdin.toArray()),
    out: writerTo(stdout),
    err: writerTo(stderr),
  });
  progress?.clear();
}
