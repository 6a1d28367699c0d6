import { buffer } from 'node:stream/consumers';
import { diskHost } from '../lint/host/disk.ts';
import { main } from './main.ts';

// A reader such as `head` may close the pipe early. That is its choice, not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await main(process.argv.slice(2), {
  host: diskHost(),
  env: process.env,
  isInteractive: process.stdout.isTTY === true,
  readStdin: () => buffer(process.stdin),
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
});
