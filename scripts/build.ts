import { execFileSync } from 'node:child_process';
import { bundle } from './build/bundle.ts';
import { generate } from './build/generate.ts';

await generate();
await bundle();
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json', '--noCheck'], {
  stdio: 'inherit',
});
