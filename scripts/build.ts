import { execFileSync } from 'node:child_process';
import { bundle } from './build/bundle.ts';
import { generate } from './build/generate.ts';

await generate();
await bundle();
if (!process.argv.includes('--no-types')) {
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json', '--noCheck'];
  execFileSync(process.execPath, tsc, { stdio: 'inherit' });
}
